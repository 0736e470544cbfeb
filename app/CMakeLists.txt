add_subdirectory(sandbox)
tenure_program(tenurectl cli USES site)
tenure_program(tenure console GUI USES ui_shell)
