// Every way of changing a value that the watcher knows of, written as contest programs are.
#include <algorithm>
#include <array>
#include <bitset>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <stack>
#include <stdexcept>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;

#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#define all(v) (v).begin(), (v).end()
#define JOIN(a, b) a##b
#define SHOW(x, ...) printf(#x " %lld\n", x, ##__VA_ARGS__)
#if defined(LOCAL) || __cplusplus < 201103L
#error "not this branch"
#elif 2 * 3 == 6
#define SIDE 4
#endif

typedef pair<int, int> Pair;
using Table = vector<vector<int>>;
enum Colour { White, Grey };

struct Point
{
    int row, col;
    bool operator<(const Point &other) const { return tie(row, col) < tie(other.row, other.col); }
};

struct Link
{
    int value;
    Link *next;
    Link(int value, Link *next) : value(value), next(next) {}
};

template <class T>
class Forest
{
public:
    explicit Forest(T size) : parent(size)
    {
        rep(i, size) parent[i] = i;
    }
    T find(T x) { return parent[x] == x ? x : parent[x] = find(parent[x]); }
    void merge(T a, T b);

private:
    vector<T> parent;
    unsigned joined : 4;
};

template <class T>
void Forest<T>::merge(T a, T b)
{
    joined = 1;
    parent[find(a)] = find(b);
}

constexpr int square(int n) { return n * n; }
int memo[SIDE][SIDE], flat[square(SIDE)];
int comparisons;

int paths(int r, int c)
{
    if (r == 0 || c == 0) return 1;
    int &known = memo[r][c];
    if (known != -1) return known;
    return known = paths(r - 1, c) + paths(r, c - 1);
}

void paint(int table[][SIDE], int *row, int &count)
{
    table[1][2] = row[0] = ++count;
}

Pair ends(const vector<int> &items) { return {items.front(), items.back()}; }

void arrays(int n)
{
    memset(memo, -1, sizeof memo);
    int count = paths(3, 3);
    paint(memo, flat, count);
    fill(&memo[0][0], &memo[SIDE][0], 7);
    int sized[n][n + 1], line[n];
    rep(r, n) rep(c, n + 1) sized[r][c] = line[r] = r * c;
    sort(sized[1], sized[1] + n, greater<int>());
    int **made = new int *[n];
    rep(r, n) made[r] = new int[n]();
    made[1][1] = sized[1][0];
    int *block = (int *)malloc(n * sizeof(int));
    block[2] = made[1][1];
    SHOW(block[2] + count);
    free(block), block = nullptr;

    Table table(n, vector<int>(n, 1));
    for (auto &row : table)
        for (int &value : row) value += count++;
    swap(table[0], table[2]);
    table.push_back({3, 1, 2});
    sort(all(table.back()));
    *table[1].begin() = 0;
    table[0].front()++;
    table.erase(table.begin());
    auto [low, high] = ends(table[2]);
    vector<vector<bool>> seen(n, vector<bool>(n));
    seen[1][2] = true;
    bitset<8> bits;
    bits[3] = 1, bits.flip(0);
    array<Point, 2> points{};
    points[1].col = high - low;
    vector<string> words{"ab", "a word that is too long to lie inside its string"};
    for (char &letter : words[1]) letter = toupper(letter);
    words[0][1] = 'x';
    words[0] += "yz";
    cout << words[0] << words[1] << bits << points[1].col << '\n';
}

void queues()
{
    deque<Point> line;
    line.push_back({1, 2}), line.push_front({3, 4});
    line[1].row = 9;
    for (Point &point : line) point.col++;
    line.pop_back();
    queue<tuple<int, int, string>> waiting;
    waiting.emplace(1, 2, "a");
    waiting.push({3, 4, "b"});
    int a, b;
    string text;
    tie(a, b, text) = waiting.front();
    waiting.pop();
    stack<Colour> colours;
    colours.push(White);
    colours.top() = Grey;
    list<int> items{1, 2, 3};
    items.remove(2);
    items.push_front(a + b);

    auto later = [](Pair one, Pair other) {
        comparisons++;
        return one.first > other.first;
    };
    priority_queue<Pair, vector<Pair>, decltype(later)> heap(later);
    rep(i, 90) heap.push({i * 37 % 101, i});
    while (heap.size() > 10) a += heap.top().second * heap.size(), heap.pop();
    {
        const auto &[cost, item] = heap.top();
        heap.pop();
        a += cost + item;
    }
    rep(i, 20) heap.push({i % 3, i});
    for (; !heap.empty(); heap.pop()) a = (a * 3 + heap.top().second) % 1000;
    cout << a << ' ' << comparisons << endl;
}

void keys()
{
    set<Point> points{{1, 1}};
    if (points.insert({0, 2}).second && !points.count({5, 5})) points.erase(points.begin());
    map<Pair, int> costs;
    costs[{1, 2}] = 3;
    costs[{0, 0}]++;
    costs.emplace(Pair(4, 4), 4);
    for (auto &[cell, cost] : costs) cost *= 2;
    if (auto found = costs.find({1, 2}); found != costs.end()) found->second = -1;
    costs.erase({0, 0});
    unordered_map<string, vector<int>> lists;
    lists["a"].push_back(1);
    lists["a"][0] += costs.size();
    map<int, map<int, char>> nested;
    nested[1][2] = '#';
    auto copy = nested;
    nested.clear();
    multiset<double> halves{0.5, 0.5};
    halves.insert(1.5);
    cout << lists["a"][0] << copy[1][2] << halves.size() << '\n';
}

void control(int n)
{
    static int calls = 0;
    int JOIN(to, tal) = calls++;
    do {
        switch (n % 3) {
        case 0:
            int unset;
            continue;
        case 1: {
            int n = 5;
            total += n;
            break;
        }
        default:
            if (total > 99) goto done;
        }
    } while (--n > 0);
    try {
        vector<int> one{1};
        one.push_back(total);
        ends(Table().at(3));
    } catch (const out_of_range &) {
        total++;
    }
done:
    auto sum = [&](auto &&self, int left) -> int { return left == 0 ? total : 1 + self(self, left - 1); };
    auto say = [&] { return void(cerr << "said\n"); };
    say();
    SHOW(sum(sum, 2));
}

signed main()
{
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    arrays(n);
    queues();
    keys();
    control(n + 1);
    control(n);
    Forest<int> forest(n);
    forest.merge(0, 1);
    Link *first = nullptr;
    rep(i, n) first = new Link(forest.find(i), first);
    first->next->value = 8;
    auto owned = make_unique<Link>(1, first);
    owned->value += first->next->value;
    cout << owned->value << '\n';
}
