#include "ValuesPreview.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QFormLayout>

namespace tenure::ui {

ValuesPreview::ValuesPreview(const ValuesFile &file)
    : m_file(file), m_summary(new QFormLayout), m_objects(new CodeEditor(Tr::tr("Rendered objects"), "YAML"))
{
    m_objects->setReadOnly(true);
    m_summary->setContentsMargins(2 * gap(), gap(), 2 * gap(), gap());
    m_summary->setHorizontalSpacing(2 * gap());
    m_summary->setVerticalSpacing(gap() / 2);
    m_summary->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setLayout(column({m_summary, separator(), Grow{m_objects}}, 0, 0));
}

ValuesPreview::Facts ValuesPreview::factsOf(const landlord::Tenant &tenant) const
{
    const auto names = [](const QStringList &list) { return list.isEmpty() ? Tr::tr("None") : listed(list, 12); };
    const auto limit = [&tenant](const char *resource) {
        return tenant.quota(resource).isEmpty() ? Tr::tr("None") : tenant.quota(resource);
    };
    const auto where = [](bool isInstalled, const QString &fact) {
        return isInstalled ? fact : Tr::tr("%1 (not in effect on this cluster)").arg(fact);
    };
    QStringList forced;
    if (!tenant.tolerations().isEmpty())
        forced.append(Tr::tr("%n toleration(s)", nullptr, int(tenant.tolerations().size())));
    if (!tenant.affinity().isEmpty())
        forced.append(Tr::tr("affinity"));
    const landlord::Features features = m_file.cluster().features();
    return {
        {Tr::tr("Namespace"), tenant.name},
        {Tr::tr("Read access"), names(tenant.groups())},
        {Tr::tr("Exec"), names(tenant.execGroups())},
        {Tr::tr("CPU quota"), limit("cpu")},
        {Tr::tr("Memory quota"), limit("memory")},
        {Tr::tr("Flux"), where(features.flux, Tr::tr("Branch %1, path %2").arg(tenant.branch(), tenant.fluxPath()))},
        {Tr::tr("Allowed hosts"), names(tenant.hosts())},
        {Tr::tr("Pod mutators"), where(features.mutators || forced.isEmpty(), names(forced))}};
}

void ValuesPreview::display(const QString &name)
{
    const landlord::Tenant tenant = m_file.values()->tenant(name);
    Facts facts =
        name.isEmpty()
            ? Facts{{Tr::tr("Shared"),
                     Tr::tr("Two cluster roles, and the policy on host names. Choose a tenant to see what it gets.")}}
            : factsOf(tenant);
    if (assignIfDifferent(m_facts, facts)) {
        while (m_summary->rowCount() > 0)
            m_summary->removeRow(0);
        for (const auto &[caption, fact] : std::as_const(facts)) {
            Label *value = noteLabel(fact);
            value->setTone(std::nullopt);
            m_summary->addRow(new Label(caption, Tone::Neutral), value);
        }
    }
    const QString identity = m_file.identity();
    const QString lead = Tr::tr("# As Tenure would create them. A site's own chart may name them otherwise.");
    m_objects->open(name, lead + u'\n' +
                              landlord::manifestText(name.isEmpty() ? landlord::renderPlatform(identity)
                                                                    : landlord::render(tenant, identity)));
}

} // namespace tenure::ui
