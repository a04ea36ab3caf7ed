# Defines gridlab::gridlab, the shared library, and gridlab::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/gridlab-targets.cmake")
