#include "Layout.h"

namespace tenure::sandbox {
namespace {

enum Cabinet { FirstCpu, SecondCpu, Gpu, Arm, CabinetKinds };

constexpr int managementNodes = 9;
constexpr int loginNodes = 4;
constexpr int cabinetSize = 256;

Hardware hardwareOf(int cabinetKind)
{
    if (cabinetKind == Gpu)
        return {"EX235n", "AMD EPYC 7763 64-Core Processor", false, 1, 64, 2, 3500, 8, 64, 4, "A100"};
    if (cabinetKind == Arm)
        return {"EX254n", "NVIDIA Grace", true, 2, 72, 1, 3400, 2, 240};
    return {"EX425", "AMD EPYC 7763 64-Core Processor", false, 2, 64, 2, 3500, 8, 64};
}

void addNode(Hsm &hsm, const QString &xname, int nid, const Hardware &hardware, QJsonObject component)
{
    component.insert("ID", xname);
    component.insert("NID", nid);
    component.insert("State", "Ready");
    component.insert("NetType", "Sling");
    component.insert("Arch", hardware.arm ? "ARM" : "X86");
    hsm.store(component);
    hsm.inventory().add(xname, hardware);
}

/// The rack of management and login nodes. Gives the login nodes.
QStringList addServiceRack(Hsm &hsm)
{
    const Hardware server{"DL325", "AMD EPYC 7502 32-Core Processor", false, 1, 32, 2, 3350, 8, 32};
    const QStringList duties{"Master", "Worker", "Storage"};
    for (int i = 0; i < managementNodes; ++i) {
        addNode(hsm, QString("x3000c0s%1b0n0").arg(1 + 2 * i), 100'001 + i, server,
                {{"Role", "Management"}, {"SubRole", duties[i / 3]}, {"Class", "River"}});
    }
    QStringList logins;
    for (int i = 0; i < loginNodes; ++i) {
        logins.append(QString("x3000c0s%1b0n0").arg(19 + 2 * i));
        addNode(hsm, logins.last(), 49'168'992 + 64 * i, server,
                {{"Role", "Application"}, {"SubRole", "UAN"}, {"Class", "River"}});
    }
    return logins;
}

/// The compute nodes that nobody has yet, by the kind of their cabinet.
class Pool
{
public:
    Pool(Hsm &hsm, int count)
    {
        const int perCabinet = std::min(cabinetSize, (count + CabinetKinds - 1) / CabinetKinds);
        for (int i = 0; i < count; ++i) {
            const int cabinet = i / perCabinet;
            const int place = i % perCabinet;
            const QString xname = QString::asprintf("x%dc%ds%db%dn%d", 1000 + cabinet, place / 32, place / 4 % 8,
                                                    place / 2 % 2, place % 2);
            addNode(hsm, xname, i + 1, hardwareOf(cabinet % CabinetKinds),
                    {{"Role", "Compute"}, {"Class", "Mountain"}});
            m_free.at(size_t(cabinet % CabinetKinds)).append(xname);
        }
    }

    /// Nodes of the preferred kind, and of the next kinds once those run out.
    QStringList take(int count, int preferred)
    {
        QStringList taken;
        for (int step = 0; step < CabinetKinds; ++step) {
            QStringList &free = m_free.at(size_t((preferred + step) % CabinetKinds));
            while (taken.size() < count && !free.isEmpty())
                taken.append(free.takeFirst());
        }
        return taken;
    }

private:
    std::array<QStringList, CabinetKinds> m_free;
};

/// Leaves a few of the free nodes off, flagged or empty, as on any real machine.
void addWear(Hsm &hsm, const QStringList &free)
{
    for (qsizetype i = 0; i < free.size(); ++i) {
        QJsonObject node = hsm.component(free[i]);
        if (i % 53 == 20) {
            node["State"] = "Off";
        } else if (i % 89 == 33) {
            node["Flag"] = i % 2 == 0 ? "Warning" : "Alert";
        } else if (i % 149 == 70 || i % 149 == 71) {
            node["State"] = "Empty";
            hsm.inventory().remove(free[i]);
        }
        hsm.store(node);
    }
}

struct Wish {
    QString name;
    int nodes;
    int cabinet;
    SlurmLayout slurm;
    QStringList children;
};

Wish wishOf(int index)
{
    static const QList<Wish> named{{"blue", 32, FirstCpu, SlurmLayout::Templates, {"slurm", "user"}},
                                   {"red", 16, FirstCpu, SlurmLayout::Templates, {"slurm", "user"}},
                                   {"ml", 24, Gpu, SlurmLayout::Direct, {"slurm", "user", "data"}},
                                   {"climate", 40, SecondCpu, SlurmLayout::None, {"slurm", "user", "data"}},
                                   {"genomics", 12, Gpu, SlurmLayout::None, {"slurm", "user"}},
                                   {"astro", 16, Arm, SlurmLayout::None, {"user"}}};
    return named.value(index,
                       {QString::asprintf("t%04d", index + 1), 8, index, SlurmLayout::None, {"slurm", "user", "data"}});
}

} // namespace

Layout buildMachine(const SiteOptions &options, Hsm &hsm)
{
    const QStringList logins = addServiceRack(hsm);
    const int computeNodes = options.nodes - managementNodes - loginNodes;
    Pool pool(hsm, computeNodes);

    // On a small machine everyone gets fewer, so that a quarter stays free.
    const int share = std::max(1, computeNodes * 3 / 4 / (options.tenants + 1));
    const int slurmShare = std::max(share, std::min(computeNodes / 8, 36));
    Layout layout;
    layout.primarySlurm = pool.take(std::min(36, slurmShare), SecondCpu);
    for (int index = 0; index < options.tenants; ++index) {
        const Wish wish = wishOf(index);
        const int count = std::min(wish.nodes, wish.slurm == SlurmLayout::None ? share : slurmShare);
        layout.tenants.append({wish.name, options.prefix + u'-' + wish.name, wish.children,
                               pool.take(count, wish.cabinet), wish.name == "climate" ? logins.first(1) : QStringList(),
                               wish.slurm});
    }
    addWear(hsm, pool.take(computeNodes, FirstCpu));
    return layout;
}

} // namespace tenure::sandbox
