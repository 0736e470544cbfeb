#include "NodePicker.h"

#include "LikeThese.h"
#include "NodeBrowser.h"
#include "base/Tr.h"
#include "site/NodeEdits.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QTimer>

namespace tenure::ui {

NodePicker::NodePicker(site::Site &site, site::Draft &draft, QString tenant, const QString &type, QWidget *parent)
    : QDialog(parent), m_draft(draft), m_tenant(std::move(tenant)), m_browser(new NodeBrowser(site, draft)),
      m_consequence(noteLabel())
{
    setWindowTitle(Tr::tr("Choose Nodes for %1").arg(m_tenant));
    const QStringList own = draft.tenant(m_tenant).spec().resourceOrNone(type).xnames;

    QHBoxLayout *views = row({}, 0, 0.5);
    const QList<std::pair<QString, QString>> filters{
        {Tr::tr("Free"), "free " + type}, {Tr::tr("This Tenant's"), m_tenant}, {Tr::tr("All"), {}}};
    for (const auto &[caption, filter] : filters) {
        auto *button = new QPushButton(caption);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, words = filter] { m_browser->setFilter(words); });
        views->addWidget(button);
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_add = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    m_add->setAccessibleName(Tr::tr("Add Nodes"));
    m_add->setDefault(true);
    m_remove = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_remove->setAccessibleName(Tr::tr("Remove Nodes"));
    m_remove->setAutoDefault(false);
    QLayout *tools =
        row({new Label(Tr::tr("Show")), views, Stretch(), new Label(Tr::tr("Select")), new LikeThese(*m_browser, own)},
            0.75);
    setLayout(column({tools, Grow{m_browser}, separator(), row({Grow{m_consequence}, buttons}, 1)}, 0, 0));
    resize(parent->window()->size() * 0.9);

    connect(&m_browser->model(), &NodeModel::selectionChanged, this, &NodePicker::describeSelection);
    connect(&m_browser->model(), &NodeModel::refreshed, this, &NodePicker::describeSelection);
    connect(buttons, &QDialogButtonBox::accepted, this, &NodePicker::add);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_draft.setTenant(m_tenant, m_draft.tenant(m_tenant).withoutNodes(toSet(m_toRemove)));
        accept();
    });
    m_browser->setFilter(filters.first().second + u' ');
    m_browser->focusFilter();
    // Showing a dialog selects the text, and a word typed to narrow the free nodes would replace "free".
    QTimer::singleShot(0, this, [this] { m_browser->continueFilter(); });
    describeSelection();
}

void NodePicker::describeSelection()
{
    const NodeModel &model = m_browser->model();
    m_toAdd.clear();
    m_toRemove.clear();
    QMap<QString, int> movedFrom;
    QMap<QString, QStringList> refused;
    for (int node = 0; node < model.all().size(); ++node) {
        const NodeRow &row = model.all()[node];
        if (!model.selection()[node])
            continue;
        if (row.standing->tenant == m_tenant)
            m_toRemove.append(row.node->xname);
        else
            (row.standing->obstacle.isEmpty() ? m_toAdd : refused[row.standing->obstacle]).append(row.node->xname);
        if (row.standing->tenant != m_tenant && row.standing->obstacle.isEmpty() && !row.standing->isFree &&
            row.standing->liveTenant != m_tenant)
            ++movedFrom[row.standing->liveTenant.isEmpty() ? Tr::tr("Slurm %1").arg(row.standing->slurmCluster)
                                                           : row.standing->liveTenant];
    }
    QStringList sentences;
    for (auto it = movedFrom.cbegin(); it != movedFrom.cend(); ++it)
        sentences.append(
            Tr::tr("%n node(s) would be drained, shut down and moved from %1.", nullptr, it.value()).arg(it.key()));
    for (auto it = refused.cbegin(); it != refused.cend(); ++it)
        sentences.append(Tr::tr("No tenant can have %1: %2.").arg(listed(it.value(), 3), it.key()));
    m_consequence->setText(sentences.mid(0, 4).join(u' '));

    m_add->setText(m_toAdd.isEmpty() ? Tr::tr("Add Nodes") : Tr::tr("Add %Ln Node(s)", nullptr, int(m_toAdd.size())));
    m_add->setEnabled(!m_toAdd.isEmpty());
    m_remove->setText(m_toRemove.isEmpty() ? Tr::tr("Remove Nodes")
                                           : Tr::tr("Remove %Ln Node(s)", nullptr, int(m_toRemove.size())));
    m_remove->setEnabled(!m_toRemove.isEmpty());
}

void NodePicker::add()
{
    if (const Status drafted = site::assignNodes(m_draft, m_tenant, m_toAdd); drafted)
        accept();
    else
        m_browser->banner().showMessage(Tone::Bad, drafted.error().text());
}

} // namespace tenure::ui
