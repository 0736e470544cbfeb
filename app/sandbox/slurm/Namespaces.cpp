#include "Namespaces.h"

#include "base/Tr.h"

#include <array>
#include <csignal>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <net/if.h>
#include <net/route.h>
#include <netinet/in.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace tenure::sandbox {
namespace {

constexpr quint16 slurmdPort = 6818;

bool writeSetting(const char *path, QByteArrayView text)
{
    const int file = ::open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 && write(file, text.data(), size_t(text.size())) == text.size() && close(file) == 0;
}

sockaddr_in socketAddress(quint32 host, quint16 port)
{
    return {AF_INET, htons(port), {htonl(host)}, {}};
}

bool raiseLoopback(int socket)
{
    ifreq loopback{};
    qstrcpy(loopback.ifr_name, "lo");
    loopback.ifr_flags = IFF_UP;
    // On the loopback device, an address makes its whole class local.
    ifreq alias{};
    qstrcpy(alias.ifr_name, "lo:1");
    const sockaddr_in address = socketAddress(0x0a000001, 0);
    memcpy(&alias.ifr_addr, &address, sizeof address);
    return ioctl(socket, SIOCSIFFLAGS, &loopback) == 0 && ioctl(socket, SIOCSIFADDR, &alias) == 0;
}

/// slurmctld, as root, insists on dropping its groups, which an unprivileged user namespace cannot do.
/// This makes that call a successful no-op.
bool ignoreSetgroups()
{
    std::array<sock_filter, 4> steps{{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
                                      BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_setgroups, 0, 1),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO),
                                      BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}};
    const sock_fprog program{steps.size(), steps.data()};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

} // namespace

bool Namespaces::open(Handles &handles, const QByteArray &userMap, const QByteArray &groupMap)
{
    if (unshare(CLONE_NEWNET) != 0) {
        if (unshare(CLONE_NEWUSER | CLONE_NEWNET) != 0 || !writeSetting("/proc/self/setgroups", "deny") ||
            !writeSetting("/proc/self/uid_map", userMap) || !writeSetting("/proc/self/gid_map", groupMap))
            return false;
        handles.user = ::open("/proc/self/ns/user", O_RDONLY | O_CLOEXEC);
    }
    handles.network = ::open("/proc/self/ns/net", O_RDONLY | O_CLOEXEC);
    handles.slurmd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    const sockaddr_in address = socketAddress(INADDR_ANY, slurmdPort);
    return handles.network >= 0 && raiseLoopback(handles.slurmd) &&
           bind(handles.slurmd, reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0 &&
           listen(handles.slurmd, SOMAXCONN) == 0;
}

Result<std::shared_ptr<Namespaces>> Namespaces::create()
{
    const QByteArray userMap = "0 " + QByteArray::number(geteuid()) + " 1";
    const QByteArray groupMap = "0 " + QByteArray::number(getegid()) + " 1";
    auto namespaces = std::make_shared<Namespaces>();

    // A process with threads cannot make a user namespace. A short-lived child does; it shares our table
    // of files, so what it opens stays open here.
    void *page = mmap(nullptr, sizeof(Handles), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (page == MAP_FAILED)
        qFatal("Out of memory");
    auto *shared = new (page) Handles;
    const auto child = pid_t(syscall(SYS_clone, CLONE_FILES | SIGCHLD, 0, 0, 0, 0));
    if (child < 0 || (child == 0 && !open(*shared, userMap, groupMap)))
        shared->error = errno;
    if (child == 0)
        syscall(SYS_exit, 0);
    while (child > 0 && waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    namespaces->m_handles = *shared;
    munmap(page, sizeof(Handles));

    if (const int error = namespaces->m_handles.error; error != 0) {
        return Error(Error::Kind::Forbidden,
                     Tr::tr("The sandbox cannot make a private network for Slurm: %1.").arg(qt_error_string(error)),
                     Tr::tr("Allow unprivileged user namespaces on this machine or in this container."));
    }
    return namespaces;
}

Namespaces::~Namespaces()
{
    for (const int handle : {m_handles.user, m_handles.network, m_handles.slurmd}) {
        if (handle >= 0)
            close(handle);
    }
}

void Namespaces::enter(const char *root, const QByteArray &hostName) const
{
    const bool entered = (m_handles.user < 0 || setns(m_handles.user, CLONE_NEWUSER) == 0) &&
                         setns(m_handles.network, CLONE_NEWNET) == 0 && unshare(CLONE_NEWNS | CLONE_NEWUTS) == 0 &&
                         sethostname(hostName.constData(), size_t(hostName.size())) == 0 && chdir(root) == 0 &&
                         mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
                         mount("/", "host", nullptr, MS_BIND | MS_REC, nullptr) == 0 && chroot(".") == 0 &&
                         (m_handles.user < 0 || ignoreSetgroups());
    if (entered)
        return;
    constexpr std::string_view complaint = "The sandbox cannot mount the container's files.\n";
    [[maybe_unused]] const auto written = write(STDERR_FILENO, complaint.data(), complaint.size());
    _exit(126);
}

void setReachable(int socket, quint32 address, bool isReachable)
{
    rtentry route{};
    const sockaddr_in destination = socketAddress(address, 0);
    memcpy(&route.rt_dst, &destination, sizeof destination);
    route.rt_flags = RTF_UP | RTF_HOST | RTF_REJECT;
    if (ioctl(socket, isReachable ? SIOCDELRT : SIOCADDRT, &route) != 0)
        qErrnoWarning("The sandbox cannot change a route of Slurm's network");
}

} // namespace tenure::sandbox
