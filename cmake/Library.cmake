# The library's objects: the layers from src/base to src/api, and every folder under problems/.

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)

# Adds to the list `sources` the code of these problem folders, and a registry of them named `name`.
function(gridlab_problems sources name)
  set(found ${${sources}})
  set(declarations "")
  set(rows "")
  foreach(folder IN LISTS ARGN)
    get_filename_component(problem "${folder}" NAME)
    string(REGEX REPLACE "^_" "" problem "${problem}")
    string(MAKE_C_IDENTIFIER "${problem}" symbol)
    file(GLOB_RECURSE code CONFIGURE_DEPENDS RELATIVE "${folder}" "${folder}/*.c")
    list(FILTER code EXCLUDE REGEX "^(solution\\.c|tests/|bench/)")
    list(TRANSFORM code PREPEND "${folder}/")
    list(APPEND found ${code})
    gridlab_embed(found ${symbol}_files "${folder}" solution.c limits.py text/* examples/*)
    string(APPEND declarations "extern const gridlab_problem ${symbol}_problem;\n")
    string(APPEND rows "&${symbol}_problem, ")
  endforeach()
  set(registry "${PROJECT_BINARY_DIR}/generated/${name}.c")
  file(GENERATE OUTPUT "${registry}" CONTENT "#include \"api/registry.h\"
${declarations}const gridlab_problem *const problem_registry[] = {${rows}NULL};\n")
  set(${sources} ${found} "${registry}" PARENT_SCOPE)
endfunction()

file(GLOB problem_folders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/problems/*/problem.c")
list(TRANSFORM problem_folders REPLACE "/problem\\.c$" "")
list(FILTER problem_folders EXCLUDE REGEX "/_template$")
file(GLOB library_sources CONFIGURE_DEPENDS
     src/base/*.c src/contract/*.c src/reader/*.c src/engine/*.c src/api/*.c)
gridlab_problems(library_sources registry ${problem_folders})

add_library(gridlab_objects OBJECT ${library_sources})
target_include_directories(gridlab_objects PUBLIC include src problems)
target_compile_definitions(gridlab_objects PUBLIC _GNU_SOURCE GRIDLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridlab_objects PUBLIC Threads::Threads)

# The same objects with their inner functions in reach, for the tool and the tests.
add_library(gridlab_core STATIC)
target_link_libraries(gridlab_core PUBLIC gridlab_objects)
