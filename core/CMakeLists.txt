# Found by pattern, so that a new lesson is a folder and a registry entry, and nothing else.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gridstep_core STATIC ${sources})
target_include_directories(gridstep_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gridstep_core PUBLIC Qt6::Core Threads::Threads Boost::headers)
# Most files include the kit, and reading it takes longer than reading their own code.
target_precompile_headers(gridstep_core PRIVATE kit/puzzle.h <QObject> <QRegularExpression> <random>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # g++ 15 reports this falsely inside Boost.Multiprecision.
    target_compile_options(gridstep_core PRIVATE -Wno-stringop-overread)
endif()

# The Python that watches a student's program, and the programs to start from.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB programs CONFIGURE_DEPENDS ${resources}/watcher/*.py ${resources}/programs/*.py
    ${resources}/starters/*)
qt_add_resources(gridstep_core programs PREFIX / BASE ${resources} FILES ${programs})
