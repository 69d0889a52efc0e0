# Which tests are slow, which start first, and which must not run together.

# scripts/test --quick leaves these out: they build again, drive a browser or a screen, grade programs, or only compute for long.
get_property(slow_tests DIRECTORY PROPERTY TESTS)
list(FILTER slow_tests INCLUDE REGEX
     "^(e2e_)?(turtludo_four_players|[a-z0-9]+_solve|review_screen|release|grade|serve|join|page|docs|window|terminal)")
set_property(TEST ${slow_tests} APPEND PROPERTY LABELS slow)

# In a fresh clone ctest knows no test's time. If a long one began last, it would end with the other cores idle.
set_tests_properties(${slow_tests} PROPERTIES COST 10)
set_tests_properties(e2e_grade_class e2e_grade_handed_in e2e_page_monkey e2e_page_online e2e_serve_kills e2e_terminal
                     PROPERTIES COST 100)
set_tests_properties(e2e_release PROPERTIES COST 300)

# See tests/e2e/checkout.mjs.
set_tests_properties(e2e_release e2e_release_pig PROPERTIES RESOURCE_LOCK checkout)
