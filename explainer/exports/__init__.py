"""From a link and its searches to the bytes of a file, for the app and the command line alike."""

from explainer.exports.c_values import usual_c_values as usual_c_values
from explainer.exports.jobs import lesson_page as lesson_page
from explainer.exports.jobs import search_export as search_export
from explainer.exports.subjects import subject_of as subject_of
from explainer.exports.web_page import lesson_html as lesson_html
from explainer.exports.web_page import search_html as search_html
from explainer.exports.worksheets import variants_of as variants_of
from explainer.exports.worksheets import worksheet_pdf as worksheet_pdf
