"""Under a recording: its mistakes, its program's conventions, and what could not be checked."""

from dataclasses import replace
from html import escape

import streamlit as st

from explainer.link.recorded import RecordedLink
from explainer.panels.session import Session
from explainer.text import plain
from recordings.check.report import CLEAR
from visuals.player.recorded import view_of


def show(session: Session) -> None:
    link = session.link
    assert isinstance(link, RecordedLink)
    trace = link.recording.trace
    report = trace.report
    is_clear = report.verdict == CLEAR and not report.warnings
    colour = "red" if report.error or report.findings else "green" if is_clear else "orange"
    st.subheader(f":{colour}[{plain(report.headline)}]", anchor=False)
    for finding in report.findings:
        where = f"Iteration {finding.iteration:,}" if finding.iteration else "In the tree"
        address = replace(link, check=True, view=view_of(trace, finding)).url()
        st.html(f'<p><a href="{escape(address)}">{where}</a>. {escape(finding.message)}</p>')
    for title, sentences in trace.remarks().items():
        if sentences:
            st.subheader(title, anchor=False)
            st.markdown("\n".join(f"- {plain(sentence)}" for sentence in sentences))
