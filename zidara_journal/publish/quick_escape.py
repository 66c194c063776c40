"""Jinja wraps each value that it prints in a new Markup, which is a third of a page's cost."""

from functools import lru_cache

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape

# Most of what a site prints is the same few names, labels and addresses.
_escaped = lru_cache(maxsize=8192)(escape)


def _as_html(value: object) -> Markup:
    if type(value) is Markup:
        return value
    return _escaped(value) if type(value) is str else escape(value)


class _Generator(CodeGenerator):
    def _output_child_pre(
        self, node: nodes.Expr, frame: Frame, finalize: CodeGenerator._FinalizeInfo
    ) -> None:
        if frame.eval_ctx.autoescape and not (frame.eval_ctx.volatile or finalize.src):
            self.write("environment.as_html(")
        else:
            super()._output_child_pre(node, frame, finalize)


def escape_quickly(environment: Environment) -> None:
    environment.code_generator_class = _Generator
    environment.extend(as_html=_as_html)
