"""Follows values through a program's text, and notes where they are used as indices."""

from __future__ import annotations

import ast
from collections.abc import Sequence

from .kinds import Kinds, is_imaginary, lists_steps, number_in
from .places import Link, Part, Place, Site, Term, Variable
from .places import as_items, moved, plain, select, side_by_side, variables_of, whole, within
from .scopes import Scope, Scopes, called_name, is_cache, names_in

# By what they do with the items of their first argument, or of the object that they belong to.
KEEPING = frozenset(
    "copy deepcopy deque dict frozenset int iter keys list reversed set sorted tuple union".split()
)
TAKING = frozenset("choice get get_nowait heappop max min next pop popleft".split())
ADDING = frozenset(
    "add append appendleft discard heappush insert put put_nowait remove".split(),
)
Indexed = tuple[Term, Term]  # A table, and the index of one of its rows.


class Flows:
    def __init__(self, scopes: Scopes, kinds: Kinds, has_arrays: bool) -> None:
        self.scopes = scopes
        self.kinds = kinds
        self.has_arrays = has_arrays  # Then `table[r, c]` is no dictionary's item.
        self.links: list[Link] = []
        self.sites: list[Site] = []
        self.looked_up: list[Place] = []
        self.neighbours: list[tuple[Variable, Variable]] = []
        self.flat: list[Place] = []  # Numbers that are made of a row and a column, or taken apart.
        self.indexed: list[tuple[Variable, Part]] = []
        self.columns: list[Place] = []  # Lists that are given a loop's counter as it is.

        self.rows: dict[Variable, Indexed] = {}
        self.bound: dict[str, Variable] = {}
        self.block = 0
        for node, self.scope in scopes.items():
            if isinstance(node, ast.Module):
                self.read(node.body)

    def variable(self, name: str) -> Variable:
        owner = self.scope.owner_of(name)
        return self.bound.get(name) or Variable(name, owner.slots[name] if owner else -1)

    def link(self, target: Term, value: Term, is_for_pairs: bool = False) -> None:
        for to in target:
            for part in value:
                shared = min(len(to.path), len(part.path))
                if to.path[:shared] == part.path[:shared]:
                    one = (to.place[0], to.place[1] + part.path[shared:])
                    other = (part.place[0], part.place[1] + to.path[shared:])
                    group = (to.group, part.group) if to.group or part.group else (0, self.block)
                    self.links.append(Link((one, other), group, part.offset == 0, is_for_pairs))

    def site(self, table: Term, row: Term, column: Term, node: ast.AST) -> None:
        table = plain(table) or whole(Variable(f"@{id(node)}"))
        sides = [select(table, "r"), select(table, "c")]
        self.link(side_by_side(sides, id(node)), side_by_side([row, column], id(node)))
        self.kinds.lists.update(part.place for part in table if not self.has_arrays)
        is_store = isinstance(getattr(node, "ctx", None), ast.Store)
        for first, second in zip(plain(row), plain(column)):
            self.sites.append(Site(table[0].place[0], first, second, is_store))

    def look_up(self, container: Term, key: Term) -> None:
        self.link(select(container, "*"), key, is_for_pairs=True)
        self.looked_up += [part.place for part in plain(select(container, "*"))]

    def together(self, terms: list[Term], node: ast.AST) -> Term:
        for one, other in zip(terms, terms[1:]):
            self.neighbours += zip(variables_of(plain(one)), variables_of(plain(other)))
        return side_by_side(terms, id(node))

    def is_step(self, node: ast.AST) -> bool:
        if isinstance(node, ast.Name):
            return self.kinds.is_step(self.variable(node.id))
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
            return self.is_step(node.left) or self.is_step(node.right)
        if isinstance(node, ast.Call):
            return called_name(node) in ("zip", "product") and any(map(self.is_step, node.args))
        return self.is_step(node.value) if isinstance(node, ast.Subscript) else lists_steps(node)

    def is_size(self, term: Term) -> bool:
        return any(map(self.kinds.is_size, variables_of(term)))

    def row_of(self, node: ast.AST) -> Indexed | None:
        """If this is a row of a table, which."""
        if isinstance(node, ast.Subscript) and number_in(node.slice) is None:
            return self.value(node.value), self.value(node.slice)
        return self.rows.get(self.variable(node.id)) if isinstance(node, ast.Name) else None

    # Statements.

    def read(self, body: Sequence[ast.AST]) -> None:
        for node in body:
            self.block = id(body)
            self.value(node)

    def assign(self, target: ast.expr, node: ast.expr) -> None:
        if isinstance(target, ast.Tuple) and isinstance(node, ast.Tuple):
            for one, other in zip(target.elts, node.elts):
                self.note_kind(one, other)
        self.note_kind(target, node)
        held, value = self.value(target), self.value(node)
        self.link(held, value)
        if isinstance(target, ast.Subscript):
            self.note_columns(held, value)

    def note_kind(self, target: ast.expr, node: ast.expr) -> None:
        held = self.value(target)
        name = called_name(node) if isinstance(node, ast.Call) else ""
        places = [part.place for part in plain(held)]
        if name == "len":
            self.kinds.bounds.update(variables_of(held))
        elif isinstance(node, (ast.List, ast.ListComp)) or name in ("list", "sorted", "deque"):
            self.kinds.lists.update(places)
        elif isinstance(node, (ast.Dict, ast.DictComp)) or name.endswith("dict"):
            self.kinds.dictionaries.update(places)
        elif name == "namedtuple" and isinstance(node, ast.Call) and len(node.args) > 1:
            words = (getattr(each, "value", None) for each in ast.walk(node.args[1]))
            fields = " ".join(word for word in words if isinstance(word, str))
            self.kinds.fields[called_name(target)] = fields.replace(",", " ").split()
        if self.is_step(node) or is_imaginary(node):
            self.kinds.steps.update(variables_of(held))
        if isinstance(target, ast.Name) and (row := self.row_of(node)):
            self.rows[self.variable(target.id)] = row

    def note_columns(self, items: Term, value: Term) -> None:
        exact = [part for part in plain(value) if part.offset == 0]
        if self.kinds.counters.intersection(variables_of(exact)):
            self.columns += [part.place for part in plain(items)]

    def of_Assign(self, node: ast.Assign) -> None:
        for target in node.targets:
            self.assign(target, node.value)

    def of_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> Term:
        if node.value:
            self.assign(node.target, node.value)
        return self.value(node.target)

    of_NamedExpr = of_AnnAssign

    def of_AugAssign(self, node: ast.AugAssign) -> None:
        target, value = self.value(node.target), self.value(node.value)
        self.kinds.moving.update(variables_of(target))
        self.kinds.grown.update(variables_of(target))
        self.link(target, [part for part in value if part.path or isinstance(node.op, ast.BitOr)])

    def begin_loop(self, target: ast.expr, source: ast.expr, variables: list[Variable]) -> None:
        items = self.items_of(source)
        is_of_steps = self.is_step(source)
        name = called_name(source) if isinstance(source, ast.Call) else ""
        counted = source.args[0] if isinstance(source, ast.Call) and source.args else source
        table, row = self.value(counted), self.row_of(counted)
        self.bound = {**self.bound, **{each.name: each for each in variables}}
        self.kinds.moving.update(variables)
        self.kinds.steps.update(variables if is_of_steps else [])
        self.kinds.counters.update(variables if name == "range" else [])
        self.link(self.value(target), items)
        if name == "enumerate" and isinstance(target, ast.Tuple) and len(target.elts) == 2:
            start = number_in(source.args[-1]) if isinstance(source, ast.Call) else None
            index = moved(self.value(target.elts[0]), -(start or 0))
            self.kinds.counters.update(variables_of(index))
            if row:
                self.site(*row, index, source)
            if called_name(counted) != "zip":
                for variable in variables_of(plain(self.value(target.elts[1]))):
                    self.rows[variable] = (table, index)

    def of_For(self, node: ast.For) -> None:
        outer, variables = self.bound, []
        loops = [each for each in ast.walk(node) if isinstance(each, ast.For) and each is not node]
        for name in names_in(node.target):
            again = [loop.lineno - 1 for loop in loops if name in names_in(loop.target)]
            lines = (node.lineno, min(again, default=node.end_lineno or node.lineno))
            lines = (lines[0] + self.scope.lines_before, lines[1] + self.scope.lines_before)
            variables.append(self.variable(name)._replace(lines=lines))
        self.begin_loop(node.target, node.iter, variables)
        self.read(node.body)
        self.bound = outer
        self.read(node.orelse)

    def of_FunctionDef(self, node: ast.FunctionDef) -> None:
        outer, self.scope, self.bound = (self.scope, self.bound), self.scopes[node], {}
        given = self.together([whole(self.variable(name)) for name in self.scope.given()], node)
        if any(map(is_cache, node.decorator_list)):
            owner = outer[0].owner_of(node.name)
            for name in (node.name, "." + node.name):
                slot = owner.slots.get(name, -1) if owner else -1
                self.look_up(whole(Variable(name, slot)), given)
        self.read(node.body)
        self.scope, self.bound = outer

    def of_AsyncFunctionDef(self, node: ast.AST) -> None:
        """It is not stepped, and has no slots."""

    def of_ClassDef(self, node: ast.ClassDef) -> None:
        typed = [each.target for each in node.body if isinstance(each, ast.AnnAssign)]
        self.kinds.fields[node.name] = [called_name(each) for each in typed]
        for each in node.body:
            if isinstance(each, ast.FunctionDef) and each.name == "__init__":
                self.kinds.constructors[node.name] = self.scopes[each]
        self.read(node.body)

    def result(self, scope: Scope) -> Term:
        return whole(Variable(f"@result {scope.number}"))

    def of_Return(self, node: ast.Return | ast.YieldFrom) -> None:
        self.link(self.result(self.scope), self.value(node.value))

    of_YieldFrom = of_Return

    def of_Yield(self, node: ast.Yield) -> None:
        self.link(select(self.result(self.scope), "*"), self.value(node.value))

    # Expressions.

    def value(self, node: ast.AST | None) -> Term:
        if method := getattr(self, "of_" + type(node).__name__, None):
            return method(node) or []
        for _, child in ast.iter_fields(node) if node else []:
            if isinstance(child, ast.AST):
                self.value(child)
            elif isinstance(child, list) and child and isinstance(child[0], ast.stmt):
                self.read(child)
            elif isinstance(child, list):
                for each in child:
                    self.value(each if isinstance(each, ast.AST) else None)
        return []

    def items_of(self, node: ast.expr) -> Term:
        if isinstance(node, ast.Tuple):
            return [part for each in node.elts for part in self.value(each)]
        return select(self.value(node), "*")

    def of_Name(self, node: ast.Name) -> Term:
        return whole(self.variable(node.id))

    def of_Attribute(self, node: ast.Attribute) -> Term:
        owner = self.value(node.value)
        if node.attr in ("real", "imag"):
            return select(owner, str(int(node.attr == "imag")))
        return whole(Variable("." + node.attr))

    def of_IfExp(self, node: ast.IfExp) -> Term:
        self.value(node.test)
        return self.value(node.body) + self.value(node.orelse)

    def of_Tuple(self, node: ast.Tuple | ast.List | ast.Set) -> Term:
        terms = [self.value(each) for each in node.elts]
        is_nested = all(isinstance(each, (ast.Tuple, ast.List)) for each in node.elts)
        has_items = is_nested or not isinstance(node, ast.Tuple)
        has_items = has_items and not isinstance(getattr(node, "ctx", None), ast.Store)
        items = as_items([part for term in terms for part in term]) if has_items else []
        is_record = isinstance(node, ast.Tuple) or (len(terms) > 1 and not is_nested)
        return items + (self.together(terms, node) if is_record else [])

    of_List = of_Set = of_Tuple

    def of_Dict(self, node: ast.Dict) -> Term:
        keys = [part for each in node.keys for part in self.value(each)]
        values = [part for each in node.values for part in self.value(each)]
        return within("*", keys) + within("v", values)

    def of_ListComp(self, node: ast.ListComp | ast.DictComp) -> Term:
        outer = self.bound
        for loop in node.generators:
            variables = [Variable(name, -1, (id(loop),)) for name in names_in(loop.target)]
            self.begin_loop(loop.target, loop.iter, variables)
            for test in loop.ifs:
                self.value(test)
        if isinstance(node, ast.DictComp):
            term = within("*", self.value(node.key)) + within("v", self.value(node.value))
        else:
            term = as_items(self.value(node.elt))
        self.bound = outer
        return term

    of_SetComp = of_DictComp = of_GeneratorExp = of_ListComp

    def of_Lambda(self, node: ast.Lambda) -> None:
        outer = self.bound
        self.bound = {**outer, **{n: Variable(n, -1, (id(node),)) for n in names_in(node.args)}}
        self.value(node.body)
        self.bound = outer

    def of_Compare(self, node: ast.Compare) -> None:
        terms = [self.value(each) for each in (node.left, *node.comparators)]
        if isinstance(node.ops[0], (ast.In, ast.NotIn)):
            self.look_up(terms[1], terms[0])
        elif isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
            self.link(within("0", terms[0], id(node)), within("0", terms[1], id(node)), True)
        elif len(terms) == 3:
            self.kinds.bounds.update(variables_of(terms[2]))

    def of_Subscript(self, node: ast.Subscript) -> Term:
        container, key = self.value(node.value), self.value(node.slice)
        if isinstance(node.slice, ast.Slice):
            return container
        if (number := number_in(node.slice)) is not None:
            return select(container, "v") + (select(container, str(number)) if number >= 0 else [])
        places = {part.place for part in plain(container)}
        if row := self.row_of(node.value):
            self.site(*row, key, node)
        elif self.has_arrays and isinstance(node.slice, ast.Tuple):
            if not places & self.kinds.dictionaries:
                self.site(container, select(key, "0"), select(key, "1"), node)
        self.indexed += zip(variables_of(plain(container)), plain(key))
        return self.item(container, key, is_row=bool(row))

    def item(self, container: Term, key: Term, is_row: bool = False) -> Term:
        self.link(select(container, "k"), plain(key))
        if not is_row and not self.kinds.lists.intersection(part.place for part in container):
            self.look_up(container, key)
        return select(container, "v")

    def of_BinOp(self, node: ast.BinOp) -> Term:
        left, right = self.value(node.left), self.value(node.right)
        number = number_in(node.right)
        if isinstance(node.op, (ast.BitOr, ast.BitAnd)):
            return left + right
        if isinstance(node.op, (ast.Mod, ast.FloorDiv)):
            self.flat += [part.place for part in plain(left) if self.is_size(right)]
            return moved(left, None) if isinstance(node.op, ast.Mod) else []
        if isinstance(node.op, ast.Mult):
            if isinstance(node.left, ast.List):
                self.kinds.bounds.update(variables_of(right))
                return left
            is_turned = is_imaginary(node.left) or is_imaginary(node.right)
            return within("1", left + right) if is_turned else []
        if isinstance(node.op, ast.Sub):
            is_near = self.is_step(node.right) or self.is_size(right) or is_imaginary(node.right)
            return moved(left, number and -number) if is_near or number is not None else []
        return self.sum_of(node, left, right) if isinstance(node.op, ast.Add) else []

    def sum_of(self, node: ast.BinOp, left: Term, right: Term) -> Term:
        if any(part.path[:1] == "*" for part in left + right):
            if isinstance(node.right, ast.List):
                self.note_columns(select(left, "v"), select(right, "v"))
            return left + right
        for real, other, factors in ((left, right, node.right), (right, left, node.left)):
            if not isinstance(factors, ast.BinOp) or not isinstance(factors.op, ast.Mult):
                continue
            if self.is_step(factors):
                return moved(real, None)
            if any(part.path == "1" for part in other):
                return side_by_side([real, select(other, "1")], id(node))
            for row, width in ((factors.left, factors.right), (factors.right, factors.left)):
                if self.is_size(self.value(width)):
                    self.site([], self.value(row), real, node)
                    self.flat.append((Variable(f"@flat {id(node)}"), ""))
                    return whole(self.flat[-1][0])
        if number_in(node.left) is not None:
            return moved(right, number_in(node.left))
        is_turned = self.is_step(node.left) and not self.is_step(node.right) and bool(right)
        return moved(right if is_turned else left, number_in(node.right))

    def of_Call(self, node: ast.Call) -> Term:
        name = called_name(node)
        terms = [self.value(each) for each in node.args]
        named = {each.arg: self.value(each.value) for each in node.keywords}
        given = self.together(terms, node)
        if node.args and isinstance(node.args[-1], ast.Starred):
            rest = self.value(node.args[-1].value)
            parts = [select(rest, str(at)) for at in range(4)]
            given = side_by_side(terms[:-1] + parts, id(node))
        found: Term = []
        for scope in self.scopes.values():
            if scope.parent and (scope.name == name or self.kinds.constructors.get(name) is scope):
                self.give([self.variable_of(scope, n) for n in scope.given()], given, named, node)
                found += self.result(scope)
                if scope is self.scope:
                    kept = set(variables_of([part for part in given if part.offset == 0]))
                    self.kinds.moving |= {self.variable(n) for n in scope.given()} - kept
        if fields := [Variable("." + field) for field in self.kinds.fields.get(name, [])]:
            self.give(fields, given, named, node)
            return side_by_side([whole(field) for field in fields], id(node))
        if isinstance(node.func, ast.Attribute):
            owner = self.value(node.func.value)
            if name in ("index", "find") and (row := self.row_of(node.func.value)):
                found = whole(Variable(f"@found {id(node)}"))
                self.site(*row, found, node)
            is_module = called_name(node.func.value) in ("heapq", "copy", "collections", "random")
            terms = terms if is_module else [owner, *terms]
        return found + self.result_of(name, terms or [[]], node)

    @staticmethod
    def variable_of(scope: Scope, name: str) -> Variable:
        return Variable(name, scope.slots[name])

    def give(
        self, to: list[Variable], given: Term, named: dict[str | None, Term], node: ast.AST
    ) -> None:
        by_name = side_by_side([named.get(each.name.lstrip("."), []) for each in to], id(node))
        self.link(side_by_side([whole(each) for each in to], id(node)), given + by_name)

    def result_of(self, name: str, terms: list[Term], node: ast.Call) -> Term:
        """What one of Python's own functions does with its arguments."""
        first, last = terms[0], terms[-1]
        items = [select(term, "*") for term in terms]
        if name in ADDING or name in ("extend", "update"):
            self.kinds.grown.update(variables_of(first))
        if name == "range" and all(number_in(start) is not None for start in node.args[:-1]):
            self.kinds.bounds.update(variables_of([p for p in last if p.offset is not None]))
        elif name == "divmod" and self.is_size(last):
            self.flat += [part.place for part in plain(first)]
        elif name == "complex":
            return self.together(terms, node)
        elif name in ("add", "discard"):
            self.look_up(first, last)
        elif name in ADDING and len(terms) > 1:
            item = last if name == "insert" else terms[1]
            self.link(first, as_items(item))
            self.note_columns(select(first, "v"), item)
        elif name in ("extend", "update") and node.args:
            self.link(first, as_items(self.items_of(node.args[-1])))
        elif name in ("get", "setdefault") and len(terms) > 1:
            return self.item(first, terms[1])
        elif name in TAKING and name in ("min", "max") and len(terms) > 1:
            return moved([part for term in terms for part in term], None)
        elif name in TAKING:
            return items[0]
        elif name in KEEPING:
            return first + (last if name == "union" else [])
        elif name == "values":
            return within("*", select(first, "v"))
        elif name in ("items", "enumerate", "zip", "combinations"):
            pairs: dict[str, list[Term]] = {
                "items": [items[0], select(first, "v")],
                "enumerate": [[], items[0]],
                "combinations": [items[0], items[0]],
            }
            return as_items(side_by_side(pairs.get(name, items), id(node)))
        return last if name == "filter" else []
