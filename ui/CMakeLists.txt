# Painting and exports need no widgets, so the commands can use them with no display.
file(GLOB_RECURSE paintSources CONFIGURE_DEPENDS paint/*.cpp paint/*.h export/*.cpp export/*.h)
add_library(gridstep_paint STATIC ${paintSources})
target_link_libraries(gridstep_paint PUBLIC gridstep_core Qt6::Gui Qt6::Svg PRIVATE GIF::GIF)
compile_folders_together(gridstep_paint paint paint export export/web)
precompile_if_plain(gridstep_paint ../core/run/stage.h <QPainter> <QPainterPath>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS
    ${resources}/*.svg ${resources}/*.qss ${resources}/*.gridstep ${resources}/*.md ${resources}/*.png
    ${resources}/web/*)
qt_add_resources(gridstep_paint bundled PREFIX / BASE ${resources} FILES ${bundled})

file(GLOB_RECURSE windowSources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM windowSources ${paintSources})
add_library(gridstep_ui STATIC ${windowSources})
target_link_libraries(gridstep_ui PUBLIC gridstep_paint Qt6::Widgets Qt6::PrintSupport)
optimise_lightly(gridstep_ui)
compile_folders_together(gridstep_ui state document board widgets dialogs)
compile_folders_together(gridstep_ui window panels window)
compile_together(gridstep_ui state ${CMAKE_CURRENT_BINARY_DIR}/gridstep_ui_autogen/mocs_compilation.cpp)
precompile_if_plain(gridstep_ui
    document/document.h widgets/controls.h <QAction> <QKeyEvent> <QLineEdit> <QPainter>)
