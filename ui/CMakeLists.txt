# Painting and exports need no widgets, so the commands can use them with no display.
file(GLOB_RECURSE paintSources CONFIGURE_DEPENDS paint/*.cpp paint/*.h export/*.cpp export/*.h)
add_library(gridstep_paint STATIC ${paintSources})
target_link_libraries(gridstep_paint PUBLIC gridstep_core Qt6::Gui Qt6::Svg PRIVATE GIF::GIF)
target_precompile_headers(gridstep_paint PRIVATE ../core/run/stage.h <QPainter> <QPainterPath>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS
    ${resources}/*.svg ${resources}/*.qss ${resources}/*.gridstep ${resources}/*.md ${resources}/*.png
    ${resources}/web/*)
qt_add_resources(gridstep_paint bundled PREFIX / BASE ${resources} FILES ${bundled})

file(GLOB_RECURSE windowSources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM windowSources ${paintSources})
add_library(gridstep_ui STATIC ${windowSources})
target_link_libraries(gridstep_ui PUBLIC gridstep_paint Qt6::Widgets)
target_precompile_headers(gridstep_ui PRIVATE
    document/document.h widgets/controls.h <QAction> <QKeyEvent> <QLineEdit> <QPainter>)
