import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

class Main {
    static long answer(List<String> rows) {
        // Your part: return the answer to the lesson's question.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        in.nextLine(); // The numbers of rows and columns.
        List<String> rows = new ArrayList<>();
        while (in.hasNextLine()) {
            rows.add(in.nextLine());
        }
        System.out.println(answer(rows));
    }
}
