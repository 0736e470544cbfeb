#include "ObjectsPage.h"

#include "ExceptionEditor.h"
#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/Views.h"

#include <QAction>
#include <QApplication>
#include <QHeaderView>
#include <QTreeView>

namespace tenure::ui {

struct ObjectRow {
    bool operator==(const ObjectRow &) const = default;

    QString key;   ///< The target's part.
    Target target; ///< That of the exception it has, or would have as a source.
    hnc::Object object;
    QString reach;
    bool isEdited = false;
};

class ObjectModel : public ListModel<ObjectRow>
{
    Q_OBJECT

public:
    enum Column { Name, Kind, Origin, Reach };

    explicit ObjectModel(QObject *parent)
        : ListModel({Tr::tr("Name"), Tr::tr("Kind"), Tr::tr("Origin"), Tr::tr("Propagates")}, parent)
    {
    }

protected:
    QVariant cell(const ObjectRow &row, int column, int role) const override
    {
        const hnc::Object &object = row.object;
        const bool isOwn = object.inheritedFrom.isEmpty();
        const QString origin = isOwn ? Tr::tr("Own") : Tr::tr("From %1").arg(object.inheritedFrom);
        const QString text = QStringList{object.name, object.kind, origin, row.reach}.at(column);
        if (role == Qt::DisplayRole)
            return text;
        if (role == Qt::ToolTipRole)
            return plainTip(text);
        if (role == Qt::ForegroundRole && column == Origin && !isOwn)
            return QApplication::palette().color(QPalette::Link);
        if (role == Qt::ForegroundRole && column == Kind)
            return mutedTextColor();
        return role == Qt::DecorationRole && column == Reach && row.isEdited ? toneIcon(Tone::Edited) : QVariant();
    }
};

ObjectsPage::ObjectsPage(site::Site &site, site::Draft &draft, const NamespaceView &view)
    : NamespacePage(site, draft, view), m_model(new ObjectModel(this)), m_list(new QTreeView),
      m_state(new EmptyState(m_list)), m_editor(new ExceptionEditor(draft, view))
{
    styleList(m_list, Tr::tr("Object list"));
    m_list->setModel(m_model);
    m_list->header()->resizeSection(ObjectModel::Name, 18 * gap());
    m_list->header()->resizeSection(ObjectModel::Kind, 14 * gap());
    m_list->header()->resizeSection(ObjectModel::Origin, 18 * gap());
    rememberColumns(m_list, "objects");
    m_state->setContentsMargins(7 * gap() / 4, 0, 7 * gap() / 4, 0);
    setLayout(column({Grow{m_state}, m_editor}, 0, 0));

    auto *open = new QAction(Tr::tr("Go to Source"), this);
    open->setEnabled(false);
    addContextCommands(m_list, {open});
    connect(open, &QAction::triggered, this, [this] { followOrigin(m_list->currentIndex()); });
    connect(m_list, &QTreeView::activated, this, &ObjectsPage::followOrigin);
    connect(m_list, &QTreeView::clicked, this, [this](const QModelIndex &index) {
        if (index.column() == ObjectModel::Origin)
            followOrigin(index);
    });
    connect(
        m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this, open] {
            open->setEnabled(m_list->currentIndex().isValid() && focus().kind.isEmpty());
            m_editor->display(focus());
            emit focusChanged();
        },
        Qt::QueuedConnection);
}

Target ObjectsPage::focus() const
{
    const ObjectRow row = m_model->rows().value(m_list->currentIndex().row());
    return row.object.inheritedFrom.isEmpty() ? row.target : Target();
}

void ObjectsPage::reveal(const Target &target)
{
    m_awaited = target;
    refresh();
}

QString ObjectsPage::unfinishedInput() const
{
    return !isVisible() || m_editor->fault().isEmpty() ? QString()
                                                       : Tr::tr("The exception for %1 is not in the draft. %2")
                                                             .arg(hnc::objectKeyOf(focus()), m_editor->fault());
}

void ObjectsPage::followOrigin(const QModelIndex &index)
{
    const ObjectRow row = m_model->rows().value(index.row());
    if (!row.object.inheritedFrom.isEmpty())
        emit linkActivated({hnc::exceptionTarget(hnc::typeOf(row.target), row.object.inheritedFrom, row.object.name)});
}

QList<hnc::ObjectType> ObjectsPage::listedTypes() const
{
    QList<hnc::ObjectType> types;
    for (const hnc::SyncedType &each : view().state.propagation.types.value) {
        if (!each.type.version.isEmpty())
            types.append(each.type);
    }
    return types;
}

void ObjectsPage::watch(const QString &ns)
{
    m_stores.clear();
    if (ns.isEmpty())
        return;
    for (const hnc::ObjectType &type : std::as_const(m_types)) {
        auto &store = m_stores[type.id()];
        store = std::make_unique<hnc::ObjectStore>(site().kube(), hnc::Object::Query{type, ns},
                                                   kube::Watcher::Mode::Follow);
        connect(store.get(), &hnc::ObjectStore::changed, this, &ObjectsPage::refresh);
    }
}

void ObjectsPage::refresh()
{
    if (assignIfDifferent(m_types, listedTypes()))
        watchAgain();
    Availability availability = view().state.propagation.types;
    if (availability.hasValue() && isLive() && m_stores.empty())
        availability = {};
    QList<ObjectRow> rows;
    for (const auto &[type, store] : m_stores) {
        const kube::Collection<hnc::Object> objects = store->current();
        if (!objects.isLive() && !availability.isLoading())
            availability = objects;
        for (const hnc::Object &object : objects.value) {
            const Target target = hnc::exceptionTarget(type, object.ns, object.name);
            ObjectRow row{target.part, target, object};
            row.isEdited = draft().contains(row.target);
            if (object.inheritedFrom.isEmpty() && object.bar != hnc::Object::Bar::None)
                row.reach = Tr::tr("Never");
            else if (object.inheritedFrom.isEmpty())
                row.reach = (row.isEdited ? hnc::Exception(draft().value(row.target)) : object.exception).summary();
            rows.append(row);
        }
    }
    // What can be listed is shown, under a word on what cannot.
    if (!rows.isEmpty() && !availability.hasValue())
        availability.state = availability.isLoading() ? Availability::State::Live : Availability::State::Stale;
    m_model->setRows(rows);
    const Listing listing = view().state.propagation.types.hasValue() ? Listing::Objects : Listing::PropagatedTypes;
    if (m_state->follow(availability, listing) && rows.isEmpty())
        m_state->showMessage(Tr::tr("No objects here"), Tr::tr("It holds none of the types that HNC lists."));
    if (const QModelIndex awaited = m_model->indexOf(m_awaited.part);
        awaited.isValid() && m_awaited.name == selected().name) {
        m_list->setCurrentIndex(awaited);
        m_awaited = {};
    }
    m_editor->display(focus());
}

} // namespace tenure::ui

#include "ObjectsPage.moc"
#include "ui/widgets/TableCommands.h"
