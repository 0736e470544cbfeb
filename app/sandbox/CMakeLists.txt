# One folder for each stand-in. They use the core's transport and none of its rules.
tenure_library(common PREFIX sandbox USES kube PRIVATE OpenSSL::Crypto)
tenure_library(controlplane PREFIX sandbox USES sandbox_common)
tenure_library(hsm PREFIX sandbox USES sandbox_common)
tenure_library(bos PREFIX sandbox USES sandbox_hsm)
tenure_library(gateway PREFIX sandbox USES sandbox_bos)
tenure_library(kubelet PREFIX sandbox USES sandbox_common PRIVATE Qt6::WebSockets)
tenure_library(slurm PREFIX sandbox USES sandbox_kubelet)
tenure_library(wlm PREFIX sandbox USES sandbox_kubelet sandbox_hsm)
tenure_library(tapms PREFIX sandbox USES sandbox_kubelet sandbox_hsm)
tenure_library(hnc PREFIX sandbox USES sandbox_common)
tenure_library(yunikorn PREFIX sandbox USES sandbox_common)
tenure_library(site PREFIX sandbox
               USES sandbox_controlplane sandbox_gateway sandbox_hnc sandbox_slurm sandbox_tapms sandbox_wlm
                    sandbox_yunikorn)
tenure_program(tenure-sandbox program USES sandbox_site)

# The programs hold no path of this machine. In the build tree, they find these by their own place.
file(CREATE_LINK ${tenure_cache} ${PROJECT_BINARY_DIR}/sandbox-cache SYMBOLIC)
configure_file(${PROJECT_SOURCE_DIR}/packaging/tenure-sandbox-setup ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tenure-sandbox-setup
    COPYONLY)
