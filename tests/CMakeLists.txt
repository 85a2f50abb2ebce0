find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every suite, so that there is one link. CTest runs each suite by itself.
file(GLOB suites CONFIGURE_DEPENDS */*_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp support/*.h lessons/spill/*.cpp)
add_executable(gridstep_tests ${suites} ${support})
target_link_libraries(gridstep_tests PRIVATE gridstep_ui Qt6::Test GIF::GIF)
target_precompile_headers(gridstep_tests PRIVATE support/teacher.h <QAction> <QTest> <random>)
add_dependencies(gridstep_tests gridstep)

foreach(suite ${suites})
    get_filename_component(name ${suite} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${name})
    add_test(NAME ${name} COMMAND gridstep_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT
        "GRIDSTEP_SOURCE=${PROJECT_SOURCE_DIR};GRIDSTEP_PROGRAM=$<TARGET_FILE:gridstep>")
endforeach()
