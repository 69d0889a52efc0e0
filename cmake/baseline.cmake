# The bare loop that bench/simulate.c races against. It is a program of its own, at -O2 in any build.
add_executable(turtludo_loop bench/baseline/turtludo_loop.c)
target_compile_options(turtludo_loop PRIVATE -O2 -fstrict-aliasing)
set_target_properties(turtludo_loop PROPERTIES RUNTIME_OUTPUT_DIRECTORY bench/baseline)

target_compile_definitions(bench_simulate PRIVATE BASELINE="$<TARGET_FILE:turtludo_loop>")
add_dependencies(bench_simulate turtludo_loop)
