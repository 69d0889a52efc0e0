# The seven functions as a shared library, which exports only what its header declares, and their example.
set_target_properties(core PROPERTIES POSITION_INDEPENDENT_CODE ON)
add_library(assignment SHARED src/games/tesoros/assignment/acumula_tesoros.c src/os/posix/time.c)
set_target_properties(assignment PROPERTIES OUTPUT_NAME recreo VERSION ${PROJECT_VERSION} SOVERSION 1)
target_include_directories(assignment PUBLIC include)
target_link_libraries(assignment PRIVATE core)

add_executable(acumula_tesoros examples/library/acumula_tesoros.c)
target_link_libraries(acumula_tesoros PRIVATE assignment)

# The three solutions need only `cc`, which is how scripts/play builds them. This is so that they are checked like the rest.
if(RECREO_TESTS)
  foreach(name turtludo acumula_tesoros bola9)
    add_executable(solution_${name} examples/${name}.c)
    set_target_properties(solution_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY solutions OUTPUT_NAME ${name})
  endforeach()
endif()
