include(GNUInstallDirs)

set(resources ${PROJECT_SOURCE_DIR}/resources)
install(TARGETS gridstep)
install(FILES ${resources}/desktop/gridstep.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/desktop/gridstep.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${resources}/desktop/gridstep.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${resources}/art/gridstep.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(DIRECTORY ${resources}/scenes ${resources}/starters DESTINATION ${CMAKE_INSTALL_DATADIR}/gridstep)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME gridstep)
set(CPACK_PACKAGE_CONTACT "The Gridstep developers")
set(CPACK_PACKAGE_DESCRIPTION
    "Plays flood fills, maze searches and other grid algorithms one line of\npseudocode at a time, forwards and backwards.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins and fonts at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6, fonts-dejavu-core, python3 (>= 3.9)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-jetbrains-mono")
include(CPack)
