"""The only module that knows numba. It compiles plain functions as they are written."""

import inspect
import operator
import pickle
import sys
from itertools import starmap, zip_longest
from typing import Any
from uuid import uuid4

import numba
import numpy as np
from numba import types
from numba.core import cgutils, ir
from numba.core.boxing import unbox_array
from numba.core.caching import NullCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import CompileResult
from numba.core.ir_utils import get_definition, guard
from numba.core.registry import cpu_target
from numba.core.rewrites import Rewrite, register_rewrite
from numba.core.serialize import dumps
from numba.core.typing.templates import infer_getattr, make_overload_method_template
from numba.extending import (
    NativeValue,
    intrinsic,
    lower_builtin,
    models,
    overload,
    overload_method,
    register_jitable,
    register_model,
    unbox,
)

from games.support.buffers import Floats, Ints
from mcts.runner.job import Function, Job
from mcts.runner.sources import Sources, methods_of

# Inlining lets LLVM take the tuples apart, so a call does not copy twenty arrays.
OPTIONS = {"forceinline": True, "error_model": "numpy"}
# Python calls only the entry, and a wrapper takes longer to compile than most functions do.
OPTIONS |= {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
ENTRY = "entry_"
OWN_CODE = sys._getframe().f_code


def cache_key(job: Job) -> str:
    """All that the compiled code depends on."""
    code = Sources([job.function, *job.classes(), OWN_CODE]).checksum
    processor = cpu_target.target_context.codegen().magic_tuple()
    versions = sys.version, numba.__version__, np.__version__, processor
    return f"{code} {type_of(job.example)} {job.fixed} {versions}"


def build(job: Job) -> bytes:
    """Compile. That changes numba for good, so a process does it once, and for nothing else."""
    sources = Sources([job.function, *job.classes()]).found
    for function in filter(inspect.isfunction, sources):
        register_jitable(**OPTIONS)(function)
    classes = filter(inspect.isclass, sources)
    for name, method in dict(item for kind in classes for item in methods_of(kind).items()).items():
        register_method(name, method)
    FixSettings.values = dict(job.fixed)
    register_rewrite("before-inference")(FixSettings)
    cpu_target.target_context.refresh()  # which compiles numba's runtime as usual
    codegen = cpu_target.target_context.codegen()
    codegen._library_class, codegen.set_env = Library, lambda *_: None  # nothing is run here
    entry_point(job, kept := KeptCode(b""))
    return kept.code


def load(job: Job, code: bytes) -> Function:
    # Calling this skips numba's check of the argument types, which takes 500 iterations' time.
    compiled = entry_point(job, KeptCode(code))
    return lambda *arguments: compiled(arguments)


def entry_point(job: Job, kept: "KeptCode") -> Any:
    function = job.function

    def entry(arguments: tuple[Any, ...]) -> Any:
        return function(*borrowed(arguments))

    entry.__qualname__ = ENTRY + uuid4().hex  # code from many processes is loaded side by side
    dispatcher = numba.njit(nogil=True, no_cfunc_wrapper=True)(entry)
    dispatcher._cache = kept
    return dispatcher.compile((type_of(job.example),))


class Library(JITCodeLibrary):  # type: ignore[misc]
    """One function's code. Only the entry's is optimised and assembled, as it takes in the rest."""

    def _optimize_final_module(self) -> None:
        if self.name.startswith(ENTRY):
            super()._optimize_final_module()

    def _finalize_final_module(self) -> None:
        if self.name.startswith(ENTRY):
            super()._finalize_final_module()
        self._finalized = True


class FixSettings(Rewrite):  # type: ignore[misc]
    """Put constants for some fields of `settings`. numba then drops the branches not taken."""

    values: dict[str, object]

    def match(self, function: Any, block: Any, *_: Any) -> bool:
        def is_fixed(read: Any) -> bool:
            if not is_attribute(read) or read.attr not in self.values:
                return False
            owner = guard(get_definition, function, read.value)
            return bool((owner.attr if is_attribute(owner) else read.value.name) == "settings")

        self.block = block
        self.reads = [step for step in block.find_insts(ir.Assign) if is_fixed(step.value)]
        return bool(self.reads)

    def apply(self) -> Any:
        for read in self.reads:
            read.value = ir.Const(self.values[read.value.attr], read.loc)
        return self.block


def is_attribute(value: Any) -> bool:
    return isinstance(value, ir.Expr) and value.op == "getattr"


class KeptCode(NullCache):  # type: ignore[misc]
    """Compiled code as bytes, which a file or another process can hold.

    numba's own cache overlooks edits to the functions that a function calls. It also compiles
    anew whenever this file is moved, or a comment in it changes.
    """

    def __init__(self, code: bytes) -> None:
        self.code = code

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        return CompileResult._rebuild(context, *pickle.loads(self.code)) if self.code else None

    def save_overload(self, signature: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:
            raise ValueError("the code holds addresses, such as that of a large global array.")
        self.code = dumps(result._reduce())


def register_method(name: str, example: Function) -> None:
    """numba takes one overload for a name, so methods of one name need the same parameters."""

    def choose(*arguments: Any) -> Any:
        return getattr(arguments[0].instance_class, name)

    choose.__signature__ = inspect.signature(example)  # type: ignore[attr-defined]
    overload(choose, jit_options=OPTIONS, strict=False)(choose)
    usual: Any = make_overload_method_template(types.BaseNamedTuple, name, choose, inline="never")

    def unless_field(template: Any, kind: Any, attribute: str) -> Any:
        return None if attribute in kind.fields else usual._resolve(template, kind, attribute)

    infer_getattr(type(usual.__name__, (usual,), {"_resolve": unless_field}))


class Column(types.Buffer):  # type: ignore[misc]
    """An array as a bare address and a length. It is never indexed from its end.

    Every function is handed thirty of them, so numba's own seven fields would slow the compiler.
    """


@register_model(Column)
class ColumnModel(models.StructModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: Any) -> None:
        fields = [("data", types.CPointer(kind.dtype)), ("length", types.intp)]
        super().__init__(manager, kind, fields)


@unbox(Column)
def unbox_column(kind: Any, value: Any, call: Any) -> Any:
    whole = types.Array(kind.dtype, 1, "C")
    native = unbox_array(whole, value, call)
    array = call.context.make_helper(call.builder, whole, native.value)
    call.context.nrt.decref(call.builder, whole, native.value)  # the caller holds it meanwhile
    column = cgutils.make_anonymous_struct(call.builder, [array.data, array.nitems])
    return NativeValue(column, is_error=native.is_error)


def address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    index = context.cast(builder, values[1], signature.args[1], types.intp)
    return builder.gep(builder.extract_value(values[0], 0), [index], inbounds=True)


@lower_builtin(operator.getitem, Column, types.Integer)
def get_item(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    return builder.load(address(context, builder, signature, values))


@lower_builtin(operator.setitem, Column, types.Integer, types.Any)
def set_item(context: Any, builder: Any, signature: Any, values: Any) -> None:
    item = context.cast(builder, values[2], signature.args[2], signature.args[0].dtype)
    builder.store(item, address(context, builder, signature, values))


@lower_builtin(len, Column)
def length(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
    return builder.extract_value(values[0], 1)


def type_of(value: Any, hint: object = None) -> Any:
    """As `numba.typeof`, but a field declared as Ints or Floats is a Column."""
    if hint in (Ints, Floats):
        return Column(numba.from_dtype(value.dtype), 1, "C")
    if not isinstance(value, tuple):
        return numba.typeof(value)
    hints = inspect.get_annotations(type(value)).values()
    return types.BaseTuple.from_types([*starmap(type_of, zip_longest(value, hints))], type(value))


@intrinsic
def borrowed(_context: Any, kind: Any) -> Any:
    """The arguments without reference counts, which cost more than the search itself.

    That is safe because the caller holds every argument until the call returns.
    """

    def strip(context: Any, builder: Any, kind: Any, value: Any) -> Any:
        if isinstance(kind, types.BaseTuple):
            for i, item in enumerate(kind):
                part = strip(context, builder, item, builder.extract_value(value, i))
                value = builder.insert_value(value, part, i)
        elif isinstance(kind, types.Array | types.NumPyRandomGeneratorType):
            fields = context.make_helper(builder, kind, value)
            fields.meminfo = fields.meminfo.type(None)
            value = fields._getvalue()
        else:  # such as a string, which stays counted
            context.nrt.incref(builder, kind, value)
        return value

    return kind(kind), lambda context, builder, _, values: strip(context, builder, kind, values[0])


@overload_method(types.Integer, "bit_count", strict=False)
def bit_count(number: Any) -> Function:
    return lambda number: population(abs(number))


@intrinsic
def population(_context: Any, kind: Any) -> Any:
    return kind(kind), lambda _context, builder, _, values: builder.ctpop(values[0])
