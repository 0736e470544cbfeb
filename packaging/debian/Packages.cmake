# cpack's settings. The project has no mailbox: whoever distributes the packages gives their own.
set(CPACK_PACKAGE_CONTACT "Tenure maintainers <maintainers@tenure.invalid>" CACHE STRING "The packages' Maintainer")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/Policy.cmake)
set(CPACK_TENURE_HIGHLIGHTING_COPYRIGHT ${tenure_highlighting_copyright})
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION admin)
set(CPACK_DEBIAN_PACKAGE_SOURCE tenure)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Otherwise cpack puts one summary before that of each package.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")

# shlibdeps cannot see plugins. Qt's TLS plugin comes with libqt6network6, and its SVG plugins came with
# libqt6svg6 until Debian 13.
set(CPACK_DEBIAN_TENURE_PACKAGE_NAME tenure)
set(CPACK_DEBIAN_TENURE_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5)")
set(CPACK_DEBIAN_TENURE_PACKAGE_RECOMMENDS
    "ca-certificates, qt6-translations-l10n, qt6-wayland, tenure-sandbox, tenurectl")
set(CPACK_DEBIAN_TENURE_DESCRIPTION "desktop console for sharing a supercomputer among tenants
Tenure manages the tenants of an HPE Cray CSM system or a Kubernetes cluster:
their namespaces, nodes, Slurm configuration and YuniKorn queues. Edits become
one plan, which is reviewed, applied, and verified in each system.")

set(CPACK_DEBIAN_TENURECTL_PACKAGE_NAME tenurectl)
set(CPACK_DEBIAN_TENURECTL_PACKAGE_DEPENDS libqt6sql6-sqlite)
set(CPACK_DEBIAN_TENURECTL_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_TENURECTL_PACKAGE_SUGGESTS "tenure, tenure-sandbox")
set(CPACK_DEBIAN_TENURECTL_DESCRIPTION "command line for sharing a supercomputer among tenants
The checks, plans and journal of the Tenure console, for scripts and SSH
sessions. It manages the tenants of an HPE Cray CSM system or a Kubernetes
cluster, and needs no graphical libraries.")

set(CPACK_DEBIAN_TENURE-SANDBOX_PACKAGE_NAME tenure-sandbox)
set(CPACK_DEBIAN_TENURE-SANDBOX_PACKAGE_DEPENDS "ca-certificates, curl")
set(CPACK_DEBIAN_TENURE-SANDBOX_PACKAGE_RECOMMENDS "tenurectl | tenure")
set(CPACK_DEBIAN_TENURE-SANDBOX_DESCRIPTION "small CSM system on one machine, for trying Tenure
It runs a real etcd, Kubernetes control plane and slurmctld, with stand-ins for
HPE's services. Run tenure-sandbox-setup once to fetch the real programs. That
needs no root and enables no service.")

include(CPack)
