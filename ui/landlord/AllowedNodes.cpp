#include "AllowedNodes.h"

#include "base/Tr.h"
#include "landlord/Scheduling.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/TextDialog.h"

#include <QPushButton>

namespace tenure::ui {
namespace {

struct NodeVerdicts {
    QStringList allowed;
    QStringList lines; ///< One for each node.
};

NodeVerdicts judgeNodes(const ValuesFile &file, const QString &tenant)
{
    NodeVerdicts verdicts;
    if (!file.values())
        return verdicts;
    const landlord::NodeRule rule(file.values()->tenant(tenant));
    const QString unmatched = Tr::tr("%1: does not match the affinity");
    const QString tainted = Tr::tr("%1: has the taint %2=%3:%4");
    const QString allowed = Tr::tr("%1: allowed");
    for (const landlord::Node &node : file.cluster().nodes.value) {
        if (!rule.matches(node)) {
            verdicts.lines.append(unmatched.arg(node.name));
        } else if (const landlord::Taint *taint = rule.untolerated(node)) {
            verdicts.lines.append(tainted.arg(node.name, taint->key, taint->value, taint->effect));
        } else {
            verdicts.lines.insert(verdicts.allowed.size(), allowed.arg(node.name));
            verdicts.allowed.append(node.name);
        }
    }
    return verdicts;
}

} // namespace

void showAllowedNodes(QWidget *parent, const ValuesFile &file, const QString &tenant)
{
    showText(parent, Tr::tr("Nodes for %1").arg(tenant), judgeNodes(file, tenant).lines.join(u'\n'));
}

QWidget *allowedNodesNote(ValuesFields &fields, const QString &tenant)
{
    const ValuesFile &file = fields.file();
    Label *note = noteLabel();
    auto *details = new QPushButton(Tr::tr("Show Nodes…"));
    QWidget *whole =
        widgetWith(column({separator(), valuesSection(Tr::tr("Nodes"), row({Grow{note}, details}))}, 0, 0));
    QObject::connect(details, &QPushButton::clicked, whole,
                     [file = &file, tenant, whole] { showAllowedNodes(whole, *file, tenant); });
    fields.follow(whole, [&file, tenant, whole, note, details] {
        const kube::Collection<landlord::Node> &nodes = file.cluster().nodes;
        whole->setVisible(!nodes.isLoading());
        details->setVisible(!nodes->isEmpty());
        const QStringList allowed = judgeNodes(file, tenant).allowed;
        const int count = int(nodes->size());
        if (!nodes.hasValue())
            note->setText(nodes.error.summary);
        else if (allowed.isEmpty())
            note->setText(Tr::tr("Its pods may use no node of this cluster."));
        else
            note->setText(Tr::tr("Its pods may use %1 of %n node(s): %2.", nullptr, count)
                              .arg(QString::number(allowed.size()), listed(allowed)));
    });
    return whole;
}

} // namespace tenure::ui
