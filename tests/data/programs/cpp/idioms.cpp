// Rarer ways of writing, each of which a rewriter could trip on.
#include <bits/stdc++.h>
using namespace std;

struct Map : vector<string>
{
    int rows() const { return size(); }
};

struct Named : Map
{
    string name;
};

struct Flat
{
    vector<int> cells;
    int width;
    int &operator()(int r, int c) { return cells[r * width + c]; }
    int *operator[](int r) { return &cells[r * width]; }
};

template <class T>
bool lower(T &best, const T &other)
{
    return other < best ? best = other, true : false;
}

template <class... Items>
void read(Items &...items)
{
    (cin >> ... >> items);
}

template <class T>
istream &operator>>(istream &in, vector<T> &items)
{
    for (T &item : items) in >> item;
    return in;
}

struct Sets
{
    static const int Most = 9;
    static inline int made = 0;
    int parent[Most] = {};
    Sets() { iota(parent, parent + Most, 0), made++; }
    int find(int x) { return x == parent[x] ? x : parent[x] = find(parent[x]); }
};

struct
{
    int r, c;
} line[20], *head = line, *tail = line;

union Word
{
    int whole;
    char bytes[4];
};

enum class Way { Up, Down };
int (*const pick)(int) = [](int n) { return n / 2; };

void tables()
{
    Map map;
    map.push_back("ab"), map.push_back("cd");
    map[1][0] = map[0][1];
    map.at(0).at(0) = 'z';
    Named named;
    named.name = map[0];
    Flat flat{vector<int>(6), 3};
    flat(1, 1) = 4;
    flat[0][2] = flat(1, 1) + map.rows();
    vector table(2, vector(3, 7LL));
    lower(table[1][2], 5LL);
    auto row = table.begin();
    (*row)[1] = 2, row->back() = 3;
    row->push_back(4);
    auto first = row->begin(), last = first + 3;
    reverse(first, last);
    int cube[2][2][2] = {};
    cube[1][0][1] = 1 [cube][0][0] + 6;
    char text[2][8];
    strcpy(text[0], "one"), sprintf(text[1], "%d", cube[1][0][1]);
    Flat *layers = new Flat[2]();
    layers[1].width = 2;
    auto owned = make_unique<int[]>(3);
    owned[1] = " \n"[table.size() == 2];
    cout << map[1] << named.name << flat.cells[2] << table[1][2] << text[1] << owned[1] << '\n';
}

void values()
{
    complex<int> place(1, 2);
    place *= complex<int>(0, 1);
    optional<pair<int, int>> found;
    found = {1, 2};
    found->second++;
    found.emplace(found->second, 0);
    Word word{0};
    word.bytes[0] = 1;
    static Sets sets;
    sets.parent[min(2, int(Sets::Most))] = 1;
    *tail++ = {sets.find(2), 3};
    auto [r, c] = *head++;
    istringstream words("4 5 six");
    string name;
    assert(words >> r >> c);
    words.ignore() >> name;
    function<int(int)> depth = [&](int n) { return n ? 1 + depth(pick(n)) : 0; };
    vector<int> order{2, 0, 1};
    sort(order.begin(), order.end(), [&](int a, int b) { return sets.parent[a] > sets.parent[b]; });
    order.insert(order.begin() + 1, depth(8));
    for (auto at = order.begin(); at != order.end();) at = *at == 0 ? order.erase(at) : at + 1;
    tuple<int, Way> state{0, Way::Up};
    get<1>(state) = Way::Down;
    cout << place << found->first << word.whole << r + c << name << order.size() << '\n';
}

int main()
try {
    int n;
    char sign;
    read(n, sign);
    vector<vector<int>> grid(n, vector<int>(n));
    cin >> grid;
    tables();
    values();
    cout << grid[1][0] << sign << Sets::made << '\n';
    return grid.at(n).at(0);
} catch (const out_of_range &) {
    cout << "caught\n";
}
