# What a Linux desktop needs, and the .deb.
set(desktop ${resources}/desktop)
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES ${desktop}/gridstep.desktop DESTINATION ${share}/applications)
install(FILES ${desktop}/gridstep.xml DESTINATION ${share}/mime/packages)
install(FILES ${desktop}/org.gridstep.Gridstep.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${desktop}/copyright DESTINATION ${share}/doc/gridstep)
install(FILES ${resources}/art/gridstep.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES ${resources}/art/gridstep.png DESTINATION ${share}/icons/hicolor/256x256/apps)

# Debian requires a changelog, so it gets one entry. It also wants that and the man page packed.
set(CPACK_PACKAGE_CONTACT "The Gridstep developers <gridstep@packages.example.org>"
    CACHE STRING "The maintainer that the package names")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/changelog "gridstep (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
    "  * Gridstep ${PROJECT_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${desktop}/gridstep.1)
execute_process(COMMAND gzip -9nc ${CMAKE_CURRENT_BINARY_DIR}/changelog OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz)
execute_process(COMMAND gzip -9nc ${desktop}/gridstep.1 OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/gridstep.1.gz)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${share}/doc/gridstep)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridstep.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "grid algorithms for the classroom, one step at a time")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Gridstep plays flood fills, maze searches, recursion and other grid\nalgorithms one line at a time, forwards and backwards. It also steps and\ntests a student's own program.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads its plugins and fonts at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, python3 (>= 3.9), bubblewrap")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-inter, fonts-jetbrains-mono")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jdk-headless, g++")
