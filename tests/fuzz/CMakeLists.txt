# Only the fuzz preset can link it. It is a target in the others for the linters' sake.
tenure_program(fuzzer . USES slurmconf tapms yunikorn)
target_sources(fuzzer PRIVATE ../landlord/RandomEdit.cpp ../landlord/RandomYaml.cpp)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES EXCLUDE_FROM_ALL ON)
