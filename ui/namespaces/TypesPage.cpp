#include "TypesPage.h"

#include "TypeModels.h"
#include "base/Tr.h"
#include "ui/pane/Commands.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/NameDialog.h"
#include "ui/widgets/TableCommands.h"
#include "ui/widgets/Views.h"

#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QSplitter>
#include <QTreeView>

namespace tenure::ui {
namespace {

QString meaningOfMode(const QString &mode)
{
    if (mode == hnc::mode::propagate)
        return Tr::tr("Each object is copied to the namespaces below its own.");
    if (mode == hnc::mode::remove)
        return Tr::tr("The copies are deleted, and their sources kept.");
    return Tr::tr("Any copies stay, and no longer follow their sources.");
}

} // namespace

TypesPage::TypesPage(site::Site &site, site::Draft &draft, const NamespaceView &view)
    : NamespacePage(site, draft, view), m_types(new TypeModel(this)), m_sources(new SourceModel(this)),
      m_typeList(new QTreeView), m_mode(new QComboBox), m_meaning(noteLabel()),
      m_add(addCommand(Tr::tr("Add Type…"), [this] { addType(); }))
{
    styleList(m_typeList, Tr::tr("Type list"));
    m_typeList->setModel(m_types);
    m_typeList->header()->setStretchLastSection(false);
    m_typeList->header()->setSectionResizeMode(TypeModel::Name, QHeaderView::Stretch);
    m_typeList->header()->resizeSection(TypeModel::Mode, 20 * gap());
    m_typeList->header()->resizeSection(TypeModel::Sources, 9 * gap());
    m_typeList->header()->resizeSection(TypeModel::Copies, 9 * gap());
    rememberColumns(m_typeList, "types");
    auto *sourceList = new QTreeView;
    styleList(sourceList, Tr::tr("Source list"));
    sourceList->setModel(m_sources);
    sourceList->header()->resizeSection(0, 30 * gap());
    rememberColumns(sourceList, "sources");
    m_sourceState = new EmptyState(sourceList);

    m_mode->setAccessibleName(Tr::tr("Mode"));
    for (const QLatin1StringView mode : {hnc::mode::propagate, hnc::mode::remove, hnc::mode::ignore})
        m_mode->addItem(mode, QString(mode));
    m_mode->addItem(Tr::tr("Not listed"), QString());
    QPushButton *add = pushButton(m_add, {}, "add");
    addContextCommands(m_typeList, {m_add});
    Label *reset = noteLabel(Tr::tr("These hold for the whole cluster. Each start of TAPMS resets the list to limit "
                                    "ranges, quotas, roles and role bindings, and leaves other copies behind."));
    QLayout *heading = row({Grow{reset}, add});
    QLayout *choice = row({new Label(Tr::tr("Mode")), m_mode, Grow{m_meaning}});
    QLayout *types = row({m_typeList});
    for (QLayout *bar : {heading, choice})
        bar->setContentsMargins(2 * gap(), gap(), 2 * gap(), gap());
    types->setContentsMargins(7 * gap() / 4, 0, 7 * gap() / 4, 0);
    m_sourceState->setContentsMargins(types->contentsMargins());
    QWidget *upper = widgetWith(column({heading, separator(), Grow{types}}, 0, 0));
    QWidget *lower = widgetWith(column({choice, separator(), Grow{m_sourceState}}, 0, 0));
    m_state = new EmptyState(splitter("namespace-types", Qt::Vertical, {upper, lower}, {3, 2}));
    setLayout(column({m_state}));

    connect(m_mode, &QComboBox::currentIndexChanged, this, [this] {
        const QString mode = m_mode->currentData().toString();
        this->draft().set(focus(), mode.isEmpty() ? QJsonValue() : mode);
    });
    connect(
        m_typeList->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this] {
            showType();
            emit focusChanged();
        },
        Qt::QueuedConnection);
    const auto openSource = [this](const QModelIndex &index) {
        const QString key = m_sources->rows().value(index.row()).key;
        emit linkActivated({hnc::exceptionTarget(focus().name, key.section(u'/', 0, 0), key.section(u'/', 1))});
    };
    auto *open = new QAction(Tr::tr("Go to Source"), this);
    addContextCommands(sourceList, {open});
    connect(open, &QAction::triggered, this, [sourceList, openSource] {
        if (sourceList->currentIndex().isValid())
            openSource(sourceList->currentIndex());
    });
    connect(sourceList, &QTreeView::activated, this, openSource);
    connect(sourceList, &QTreeView::clicked, this, [openSource](const QModelIndex &index) {
        if (index.column() == 0)
            openSource(index);
    });
}

Target TypesPage::focus() const
{
    return hnc::typeTarget(m_types->rows().value(m_typeList->currentIndex().row()).key);
}

void TypesPage::reveal(const QString &type)
{
    m_awaited = type;
    refresh();
}

void TypesPage::refresh()
{
    const hnc::Propagation &propagation = site().snapshot().propagation;
    m_state->follow(propagation.types, Listing::PropagatedTypes);
    QList<TypeRow> rows;
    const NameSet ids = toSet(propagation.types->keys() + draft().editedNames(hnc::typeTarget({}).kind));
    for (const QString &id : ids)
        rows.append({id, propagation.types->value(id), draft().value(hnc::typeTarget(id)).toString()});
    m_types->setRows(rows);
    if (const QModelIndex awaited = m_types->indexOf(m_awaited); awaited.isValid()) {
        m_typeList->setCurrentIndex(awaited);
        m_awaited.clear();
    } else if (!m_typeList->currentIndex().isValid()) {
        m_typeList->setCurrentIndex(m_types->index(0, 0));
    }
    showType();
}

void TypesPage::showType()
{
    const TypeRow row = m_types->rows().value(m_typeList->currentIndex().row());
    const QSignalBlocker blocker(m_mode);
    m_mode->setCurrentIndex(m_mode->findData(row.drafted));
    const QString forbidden = whyForbidden(site(), Write::Change, hnc::typeTarget(row.key));
    permit(m_add, forbidden);
    m_mode->setEnabled(!row.key.isEmpty() && !row.live.type.isEnforced() && forbidden.isEmpty());
    m_meaning->setText((meaningOfMode(row.drafted) + u' ' + forbidden).trimmed());
    if (view().focus == focus())
        showSources();
}

void TypesPage::showSources()
{
    QList<SourceRow> rows;
    hnc::Spread copies = view().clashes;
    copies.insert(view().copies);
    for (auto it = copies.cbegin(); it != copies.cend(); ++it)
        rows.append({it.key(), it.value(), view().clashes[it.key()]});
    m_sources->setRows(rows);
    if (view().state.value(focus()) != hnc::mode::propagate) {
        m_sourceState->showMessage(Tr::tr("Nothing is copied"),
                                   Tr::tr("HNC copies a type only in the mode Propagate."));
    } else if (m_sourceState->follow(view().state.propagation.sources[focus().name], Listing::Sources) &&
               rows.isEmpty()) {
        m_sourceState->showMessage(Tr::tr("Nothing is copied"),
                                   Tr::tr("No object of this type has a namespace below it to go to."));
    }
}

void TypesPage::addType()
{
    // Chosen from another page, the command has only now brought up this one, which says what is in the way.
    if (!m_add->isEnabled() || !site().snapshot().propagation.types.hasValue())
        return;
    site().rediscoverTypes();
    const auto check = [this](const QString &id) -> Result<QString> {
        const std::optional<hnc::ObjectType> type = site().snapshot().propagation.findType(id);
        if (!type)
            return Error(Error::Kind::Invalid, Tr::tr("The cluster has no namespaced type %1.").arg(id));
        if (m_types->indexOf(id).isValid())
            return Error(Error::Kind::Invalid, Tr::tr("That type is listed already."));
        return QString("%1, %2").arg(type->kind, type->resource().apiVersion());
    };
    QStringList choices;
    for (const hnc::ObjectType &type : site().snapshot().propagation.served) {
        if (check(type.id()))
            choices.append(type.id());
    }
    choices.sort();
    NameDialog::ask(this,
                    {Tr::tr("Add Type"),
                     Tr::tr("Type"),
                     {},
                     Tr::tr("You will see what is copied where, and any name clashes, before anything changes."),
                     choices,
                     check},
                    [this](const QString &id) {
                        draft().set(hnc::typeTarget(id), hnc::mode::propagate);
                        reveal(id);
                    });
}

} // namespace tenure::ui
