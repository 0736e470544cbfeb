# Each folder uses only those above it. None links Gui or Widgets.
tenure_library(base USES Qt6::Core QCoro6::Coro PRIVATE simdjson::simdjson PkgConfig::LibYaml)
target_include_directories(base SYSTEM PRIVATE ${DTL_INCLUDE_DIR})
tenure_library(yamledit USES base)
tenure_library(net USES base Qt6::Network PRIVATE OpenSSL::Crypto)
target_include_directories(net SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
tenure_library(kube USES net PRIVATE Qt6::WebSockets)
tenure_library(change USES kube)
tenure_library(journal USES change PRIVATE Qt6::Sql)

# One system each. They do not see each other.
tenure_library(hsm USES change)
tenure_library(bos USES change)
tenure_library(hnc USES change)
tenure_library(tapms USES change)
tenure_library(slurmconf USES base)
file(GLOB slurm_tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/slurm/*.tsv)
qt_add_resources(slurmconf slurm_tables PREFIX /slurm BASE ${PROJECT_SOURCE_DIR}/resources/slurm FILES ${slurm_tables})
tenure_library(slurm USES change slurmconf)
tenure_library(yunikorn USES change yamledit PRIVATE PkgConfig::RE2 ZLIB::ZLIB)
tenure_library(landlord USES change yamledit)

tenure_library(site USES journal hsm bos hnc tapms slurm yunikorn landlord)
