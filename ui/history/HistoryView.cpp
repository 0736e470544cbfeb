#include "HistoryView.h"

#include "ChangeExport.h"
#include "base/Assign.h"
#include "base/Tr.h"
#include "change/Script.h"
#include "site/Recovery.h"
#include "site/Rights.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/DiffView.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/NoMatch.h"
#include "ui/widgets/TableCommands.h"
#include "ui/widgets/Views.h"

#include <QAction>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QTreeView>

namespace tenure::ui {

struct HistoryRow {
    bool operator==(const HistoryRow &) const = default;

    qint64 key = 0; ///< The negated id, for the newest first.
    journal::Entry entry;
};

class HistoryModel : public ListModel<HistoryRow> // clazy:exclude=missing-qobject-macro
{
public:
    explicit HistoryModel(QObject *parent)
        : ListModel({Tr::tr("Change"), Tr::tr("No."), Tr::tr("State"), Tr::tr("Begun")}, parent)
    {
    }

private:
    QVariant cell(const HistoryRow &row, int column, int role) const override
    {
        const journal::Entry &entry = row.entry;
        QStringList words{entry.summary, entry.who, entry.stateText()};
        switch (role) {
        case Qt::DisplayRole:
            return QStringList{entry.summary, QString::number(entry.id), entry.stateText(),
                               QLocale().toString(entry.started.toLocalTime(), QLocale::ShortFormat)}[column];
        case Qt::DecorationRole:
            return column == 0 ? toneIcon(toneOf(entry)) : QVariant();
        case Qt::ForegroundRole:
            return column == 0 ? QVariant() : mutedTextColor();
        case Qt::ToolTipRole:
            return plainTip(words.first(2).join(u'\n'));
        case Qt::UserRole:
            for (const Target &target : entry.targets)
                words << target.name << target.part;
            return words.join(u' ');
        default:
            return {};
        }
    }
};

Target changeTarget(qint64 id)
{
    return {"change", QString::number(id), {}};
}

Tone toneOf(const journal::Entry &entry)
{
    static const QMap<journal::Entry::State, Tone> tones{{journal::Entry::State::Running, Tone::Busy},
                                                         {journal::Entry::State::Verified, Tone::Good},
                                                         {journal::Entry::State::Unfinished, Tone::Bad}};
    return tones.value(entry.state, Tone::Neutral);
}

HistoryView::HistoryView(site::Site &site, site::Draft &draft, Qt::Orientation orientation)
    : m_site(site), m_draft(draft), m_model(new HistoryModel(this)), m_proxy(new QSortFilterProxyModel(this)),
      m_list(new QTreeView), m_steps(new DiffView(Tr::tr("Steps of the change"))), m_banner(new Banner),
      m_undo(new QAction(Tr::tr("Undo…"), this)), m_export(exportButton(site, [this] { return m_shown; }))
{
    m_proxy->setSourceModel(m_model);
    m_proxy->setFilterRole(Qt::UserRole);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    styleList(m_list, orientation == Qt::Horizontal ? Tr::tr("History") : Tr::tr("History of this object"));
    m_list->setModel(m_proxy);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    addContextCommands(m_list, {m_undo, m_export->menu()->menuAction()});
    rememberColumns(m_list, "history");
    auto *undoButton = new QPushButton(m_undo->text());
    undoButton->setAccessibleName(Tr::tr("Undo Change"));
    mirrorPermit(undoButton, m_undo);

    auto *filter = new FilterEdit(Tr::tr("Filter changes"), m_list);
    QWidget *list = widgetWith(column({column({row({Grow{filter}, m_export, undoButton}, 0, 0.5), m_banner}, 0.5, 0.5),
                                       Grow{withNoMatchMessage(m_list, filter, Tr::tr("No change matches"))}},
                                      0, 0));
    m_state = new EmptyState(
        splitter(orientation == Qt::Horizontal ? "history" : "object-history", orientation, {list, m_steps}, {4, 5}));
    setLayout(column({m_state}));

    connect(filter, &QLineEdit::textChanged, m_proxy, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &HistoryView::showChange,
            Qt::QueuedConnection);
    connect(&site.rights(), &site::Rights::changed, this, &HistoryView::refresh);
    connect(undoButton, &QPushButton::clicked, m_undo, &QAction::trigger);
    connect(m_undo, &QAction::triggered, this, &HistoryView::undo);
    connect(&site.changes(), &site::Changes::changed, this, &HistoryView::refresh);
}

void HistoryView::setObjects(const QStringList &names)
{
    if (assignIfDifferent(m_objects, names))
        refresh();
}

void HistoryView::select(qint64 id)
{
    m_list->setCurrentIndex(m_proxy->mapFromSource(m_model->indexOf(-id)));
}

void HistoryView::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void HistoryView::refresh()
{
    if (!isVisible())
        return;
    const auto entries = m_site.changes().history();
    if (!entries) {
        m_state->showMessage(Tr::tr("Cannot read the journal"), entries.error().text(), Tone::Bad);
        return;
    }
    QList<HistoryRow> rows;
    for (const journal::Entry &entry : *entries) {
        if (m_objects.isEmpty() || std::ranges::any_of(entry.targets, [this](const Target &target) {
                return m_objects.contains(target.name);
            }))
            rows.append({-entry.id, entry});
    }
    m_model->setRows(rows);
    if (rows.isEmpty())
        m_state->showMessage(Tr::tr("No changes yet"),
                             Tr::tr("What you apply, here or with tenurectl, is listed here and can be undone."));
    else
        m_state->showContent();
    if (!m_list->currentIndex().isValid())
        m_list->setCurrentIndex(m_proxy->index(0, 0));
    showChange();
}

void HistoryView::showChange()
{
    const QModelIndex index = m_proxy->mapToSource(m_list->currentIndex());
    const auto record = m_site.changes().record(index.isValid() ? m_model->rows()[index.row()].entry.id : 0);
    if (record && record->id != m_shown.id)
        m_steps->verticalScrollBar()->setValue(0);
    m_shown = record ? *record : journal::Record();
    QList<change::Step> steps;
    for (const change::Progress &progress : std::as_const(m_shown.steps)) {
        steps.append(progress.step);
        steps.last().reason = change::stateText(progress.state) + ". " + progress.note;
    }
    m_steps->showSteps(steps);
    m_banner->hide();
    m_export->setEnabled(bool(record));
    m_export->menu()->setEnabled(bool(record));
    permit(m_undo, whyForbidden(m_site, journal::reversed(m_shown.edits)), record && record->canBeUndone());
}

void HistoryView::undo()
{
    if (const Status drafted = site::draftUndo(m_draft, m_shown); drafted)
        emit reviewRequested();
    else
        m_banner->showMessage(Tone::Bad, drafted.error().text());
}

} // namespace tenure::ui
