# Found by pattern, so that a new lesson is a folder and a registry entry, and nothing else.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gridstep_core STATIC ${sources})
target_include_directories(gridstep_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(gridstep_core PUBLIC Qt6::Core Threads::Threads Boost::headers)
# Most files include the kit, and reading it takes longer than reading their own code.
target_precompile_headers(gridstep_core PRIVATE kit/puzzle.h trace/huge.h <QObject> <QRegularExpression> <random>)
compile_folders_together(gridstep_core reading grid text input frame kit)
compile_folders_together(gridstep_core running trace run check catalog)
compile_folders_together(gridstep_core programs own)
compile_folders_together(gridstep_core processes own/process own/languages exam)
compile_folders_together(gridstep_core flow own/flow)
compile_folders_together(gridstep_core lesson_files lesson_files)
compile_folders_together(gridstep_core rewriting own/cpp)
# A lesson's files use the same plain names, such as `script`, and its namespace keeps those from
# other lessons'. So a unit takes one file from each lesson.
file(GLOB lessons LIST_DIRECTORIES true lessons/*)
foreach(lesson ${lessons})
    file(GLOB files ${lesson}/*.cpp)
    foreach(file ${files})
        list(FIND files ${file} place)
        compile_together(gridstep_core lessons_${place} ${file})
    endforeach()
endforeach()
# g++ inlines less in a large unit, which would cost these searches up to half their speed.
set_source_files_properties(lessons/maze/best_first.cpp lessons/maze/jps.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # g++ 15 reports this falsely inside Boost.Multiprecision.
    target_compile_options(gridstep_core PRIVATE -Wno-stringop-overread)
endif()

# What watches a student's program, and the programs to start from.
set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB programs CONFIGURE_DEPENDS ${resources}/watcher/*.py ${resources}/programs/*.py
    ${resources}/watcher/java/*/*.java ${resources}/watcher/cpp/* ${resources}/starters/*)
qt_add_resources(gridstep_core programs PREFIX / BASE ${resources} FILES ${programs})

file(GLOB lesson_files CONFIGURE_DEPENDS ${resources}/lessons/*.py)
qt_add_resources(gridstep_core lesson_files PREFIX /lesson-files BASE ${resources}/lessons
    FILES ${lesson_files})

file(GLOB listings CONFIGURE_DEPENDS check/*.py lessons/*/*.py lessons/*/*.java lessons/*/*.cc)
qt_add_resources(gridstep_core listings PREFIX / BASE ${CMAKE_CURRENT_SOURCE_DIR} FILES ${listings})
