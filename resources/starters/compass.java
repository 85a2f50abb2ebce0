import java.util.Scanner;

class Main {
    static boolean answer(String[][] rules) {
        // Your part: return whether all the rules can hold at once. A NE B says that A is north-east of B.
        return true;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String[][] rules = new String[in.nextInt()][];
        for (int i = 0; i < rules.length; i++) {
            rules[i] = new String[] {in.next(), in.next(), in.next()};
        }
        System.out.println(answer(rules) ? "valid" : "invalid");
    }
}
