# The template is not in the registry, so it gets the conformance suite in a program of its own.
gridlab_problems(template_sources template_registry "${PROJECT_SOURCE_DIR}/problems/_template")
add_executable(test_conformance_template tests/conformance/test_problems.c ${template_sources})
target_link_libraries(test_conformance_template PRIVATE test_support)
set_target_properties(test_conformance_template PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
add_test(NAME conformance_template COMMAND test_conformance_template)
set_tests_properties(conformance_template PROPERTIES LABELS unit)
