#include "ResourceSection.h"

#include "base/HostList.h"
#include "base/Tr.h"
#include "ui/nodes/GroupDescription.h"
#include "ui/nodes/NodePicker.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QPushButton>

namespace tenure::ui {
namespace {

/// NID names while HSM knows them all, else xnames; cut to a few lines, and with places to wrap.
QString briefHostList(const hsm::Nodes &nodes, const QStringList &xnames)
{
    constexpr int longest = 240;
    const QStringList nids = nodes.nidNames(xnames);
    QString list = foldHostList(nids.size() == xnames.size() ? nids : xnames);
    if (list.size() > longest)
        list = list.first(list.lastIndexOf(u',', longest) + 1) + "…";
    return list.replace(u',', ", ");
}

} // namespace

ResourceSection::Kind ResourceSection::Kind::compute()
{
    return {"compute",
            Tr::tr("Compute"),
            Tr::tr("Compute group label"),
            Tr::tr("Compute partition"),
            Tr::tr("Choose Compute Nodes…"),
            Tr::tr("Remove the Compute Resource")};
}

ResourceSection::Kind ResourceSection::Kind::application()
{
    return {"application",
            Tr::tr("Application", "role"),
            Tr::tr("Application group label"),
            Tr::tr("Application partition"),
            Tr::tr("Choose Application Nodes…"),
            Tr::tr("Remove the Application Resource")};
}

ResourceSection::ResourceSection(const Kind &kind, site::Site &site, site::Draft &draft)
    : TenantSection(kind.title, site, draft), m_type(kind.type), m_summary(new LinkLabel), m_nodes(noteLabel()),
      m_changes(noteLabel()), m_remove(new QPushButton(Tr::tr("Remove"))),
      m_label(textField(kind.groupLabel, pathOf("hsmgrouplabel"))),
      m_partition(textField(kind.partition, pathOf("hsmpartitionname"))),
      m_exclusive(flagField(Tr::tr("Exclusive"), pathOf("enforceexclusivehsmgroups"))),
      m_forcePowerOff(flagField(Tr::tr("Force power-off"), pathOf("forcepoweroff"))), m_lockNote(noteLabel())
{
    auto *choose = new QPushButton(Tr::tr("Choose Nodes…"));
    choose->setAccessibleName(kind.choosing);
    m_remove->setAccessibleName(kind.removing);
    addCommand(kind.choosing, choose);
    addCommand(kind.removing, m_remove);
    m_nodes->setFont(fixedFont());
    m_changes->setFont(fixedFont());
    m_changes->setTone(Tone::Edited);
    m_label->setFixedWidth(18 * gap());
    m_partition->setFixedWidth(10 * gap());
    m_partition->setPlaceholderText(Tr::tr("none"));
    m_grouping = widgetWith(column({row({new Label(Tr::tr("Group label")), m_label, new Label(Tr::tr("Partition")),
                                         m_partition, m_exclusive, m_forcePowerOff, Stretch()}),
                                    m_lockNote},
                                   0, 0.5));
    setBody(column({row({Grow{m_summary}, choose, m_remove}, 0, 0.5), m_nodes, m_changes, m_grouping}, 0, 0.5));

    connect(m_summary, &LinkLabel::activated, this, [this](const Place &place) {
        if (!describeGroup(this, snapshot(), place.target))
            emit linkActivated(place);
    });
    connect(m_remove, &QPushButton::clicked, this,
            [this] { write(tenant().manifest.with(tapms::resourcePath(index()), {})); });
    connect(choose, &QPushButton::clicked, this, [this] {
        auto *picker = new NodePicker(this->site(), this->draft(), tenant().name, m_type, this);
        picker->setAttribute(Qt::WA_DeleteOnClose);
        picker->open();
    });
}

qsizetype ResourceSection::index() const
{
    const QList<tapms::Resource> &resources = tenant().spec.resources;
    return std::ranges::find(resources, m_type, &tapms::Resource::type) - resources.begin();
}

TenantSection::Path ResourceSection::pathOf(const char *field) const
{
    return [this, field] { return tapms::resourcePath(index(), field); };
}

bool ResourceSection::hasField(const QString &field) const
{
    return field.startsWith(tapms::resourcePath(index()));
}

bool ResourceSection::isEdited() const
{
    return tenant().spec.resourceOrNone(m_type) != liveSpec().resourceOrNone(m_type);
}

void ResourceSection::refresh()
{
    const tapms::Resource resource = tenant().spec.resourceOrNone(m_type);
    m_grouping->setVisible(!resource.type.isEmpty());
    m_remove->setVisible(!resource.type.isEmpty());
    m_forcePowerOff->setVisible(snapshot().api.powersNodesOff());
    showNodes(resource);
    lockFields(resource);
}

void ResourceSection::showNodes(const tapms::Resource &resource)
{
    const hsm::Nodes &nodes = snapshot().hsm->nodes;
    QList<LinkLabel::Piece> pieces{{Tr::tr("No nodes"), {}}};
    if (!resource.xnames.isEmpty())
        pieces = {{Tr::tr("%Ln node(s)", nullptr, int(resource.xnames.size())),
                   site::nodeTarget(resource.xnames.join(u','))}};
    const QList<hsm::GroupId> ids = site::membersByGroup({.resources = {resource}}).keys();
    for (const hsm::GroupId &id : ids) {
        if (snapshot().hsm->groups.contains(id))
            pieces += {{" · ", {}}, {id.title(), hsm::groupTarget(id)}};
    }
    m_summary->setPieces(pieces);
    m_nodes->setText(briefHostList(nodes, resource.xnames));
    m_nodes->setVisible(!resource.xnames.isEmpty());

    const QStringList before = liveSpec().resourceOrNone(m_type).xnames;
    QStringList changes;
    const auto note = [&](QChar sign, const QStringList &xnames) {
        if (!xnames.isEmpty())
            changes.append(sign + QString::number(xnames.size()) + "  " + briefHostList(nodes, xnames));
    };
    note(u'+', without(resource.xnames, toSet(before)));
    note(u'−', without(before, toSet(resource.xnames)));
    m_changes->setText(changes.join(u'\n'));
    m_changes->setVisible(!changes.isEmpty() && tenant().live);
}

void ResourceSection::lockFields(const tapms::Resource &resource)
{
    const tapms::Resource applied = tenant().live ? tenant().live->status.resourceOrNone(m_type) : tapms::Resource();
    const bool isFlagFixed = !applied.type.isEmpty() && applied.exclusive == resource.exclusive;
    const bool isLabelFixed = applied.exclusive && !applied.groupLabel.isEmpty() &&
                              applied.groupLabel == resource.groupLabel &&
                              toSet(applied.xnames).intersects(toSet(resource.xnames));
    const QString flagReason = Tr::tr("HSM cannot change whether a group is exclusive.");
    const QString labelReason = Tr::tr("An exclusive group keeps its label while it has nodes.");
    lock(m_label, isLabelFixed ? labelReason : QString());
    m_exclusive->setEnabled(!isFlagFixed);
    m_exclusive->setToolTip(isFlagFixed ? flagReason
                                        : Tr::tr("No other tenant's exclusive group can hold these nodes."));
    m_lockNote->setText(isLabelFixed ? labelReason + u' ' + flagReason : flagReason);
    m_lockNote->setVisible(isFlagFixed);
}

} // namespace tenure::ui
