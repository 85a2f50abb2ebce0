#include <iostream>
#include <string>
#include <vector>

struct Rule
{
    std::string a, direction, b;
};

bool answer(const std::vector<Rule> &rules)
{
    // Your part: return whether all the rules can hold at once. A NE B says that A is north-east of
    // B.
    return true;
}

int main()
{
    int count = 0;
    std::cin >> count;
    std::vector<Rule> rules(count);
    for (Rule &rule : rules) {
        std::cin >> rule.a >> rule.direction >> rule.b;
    }
    std::cout << (answer(rules) ? "valid" : "invalid") << '\n';
}
