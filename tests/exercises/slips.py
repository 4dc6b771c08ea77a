"""Small slips of the kind that a student makes, applied to a function's text one at a time."""

import ast
import copy

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add, ast.MatMult],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.MatMult: [ast.Mult],
    ast.Pow: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
}
COMPARISONS = [ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq]
CONFUSED = [
    {"mean", "sum", "prod", "max", "min", "median"},
    {"std", "var"},
    {"nanmedian", "nanmean"},
    {"exp", "exp2", "expm1"},
    {"log", "log2", "log1p"},
    {"sqrt", "square", "abs"},
    {"zeros", "ones"},
    {"any", "all"},
]


def wrapped(template, node):
    return ast.parse(template.format(ast.unparse(node)), mode="eval").body


def slips_of(node, variables):
    """What might be written in place of this one node."""
    match node:
        case ast.BinOp(left, operator, right):
            yield from (left, right, ast.BinOp(right, operator, left))
            yield from (ast.BinOp(left, o(), right) for o in OPERATORS.get(type(operator), []))
            if isinstance(right, ast.BinOp):  # lost brackets
                yield ast.BinOp(ast.BinOp(left, operator, right.left), right.op, right.right)
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Compare(left, [operator], others):
            yield from (ast.Compare(left, [c()], others) for c in COMPARISONS)
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (ast.Constant(v) for v in {value + 1, value - 1, value + 0.1, round(value)})
        case ast.Name(name, ast.Load()) if name in variables:
            yield from (ast.Name(other, ast.Load()) for other in sorted(variables))
            # A sign, a zero or a small value that is mishandled.
            for template in ("np.abs({})", "np.round({}, 1)", "np.sort({})", "np.unique({})"):
                yield wrapped(template, node)
        case ast.Attribute(value, "T"):
            yield value
        case ast.Attribute(value, name, ast.Load()):
            others = set().union(*(names for names in CONFUSED if name in names))
            yield from (ast.Attribute(value, other, ast.Load()) for other in sorted(others))
        case ast.Call(function, arguments, keywords):
            yield from arguments[:1]
            yield ast.Call(function, arguments, [])
            yield ast.Call(function, arguments[::-1], keywords)
        case ast.IfExp(_, body, otherwise):
            yield from (body, otherwise)
        case ast.Assign() | ast.Expr(ast.Call()):
            yield ast.Pass()


class Replace(ast.NodeTransformer):
    def __init__(self, old, new):
        self.old, self.new = old, new

    def visit(self, node):
        return self.new if node is self.old else self.generic_visit(node)


def with_one_slip(definition):
    """Every different text that one slip in the function's body gives."""
    function = ast.parse(definition).body[0]
    variables = {argument.arg for argument in function.args.args} | {
        node.id
        for node in ast.walk(function)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
    }
    texts = set()
    for node in (node for statement in function.body[1:] for node in ast.walk(statement)):
        for slip in slips_of(node, variables - {"self", "_"}):
            copies = {}
            changed = copy.deepcopy(function, copies)
            texts.add(ast.unparse(Replace(copies[id(node)], slip).visit(changed)))
    return sorted(texts - {ast.unparse(function)})
