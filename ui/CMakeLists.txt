tenure_library(widgets PREFIX ui GUI USES change Tenure::Highlighting PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_widgets icons PREFIX /icons BASE ${PROJECT_SOURCE_DIR}/resources/icons FILES ${icons})
qt_add_resources(ui_widgets syntax PREFIX /org.kde.syntax-highlighting/syntax-addons
    BASE ${PROJECT_SOURCE_DIR}/resources/syntax FILES ${PROJECT_SOURCE_DIR}/resources/syntax/slurm.xml)

tenure_library(pane PREFIX ui GUI USES ui_widgets site)
tenure_library(history PREFIX ui GUI USES ui_pane)
tenure_library(connect PREFIX ui GUI USES ui_pane PRIVATE Qt6Keychain::Qt6Keychain)

# One pane each.
tenure_library(namespaces PREFIX ui GUI USES ui_pane PRIVATE Qt6::Svg)
tenure_library(nodes PREFIX ui GUI USES ui_pane)
tenure_library(tenants PREFIX ui GUI USES ui_nodes ui_history)
tenure_library(slurm PREFIX ui GUI USES ui_pane)
tenure_library(queues PREFIX ui GUI USES ui_pane)
tenure_library(landlord PREFIX ui GUI USES ui_pane)

tenure_library(shell PREFIX ui GUI USES ui_connect ui_namespaces ui_tenants ui_slurm ui_queues ui_landlord)
