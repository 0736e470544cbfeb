#include "ProblemsView.h"

#include "base/Tr.h"
#include "site/Rights.h"
#include "ui/connect/ConnectionNotices.h"
#include "ui/pane/Permit.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/NoMatch.h"
#include "ui/widgets/ProblemBanners.h"
#include "ui/widgets/TableCommands.h"
#include "ui/widgets/Views.h"

#include <QHeaderView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QTreeView>

#include <set>

namespace tenure::ui {

namespace {

bool isSilent(const site::Site &site)
{
    const Availability cluster = clusterAvailability(site.snapshot());
    return !site.connection().isOffline() && (cluster.isLoading() || cluster.state == Availability::State::Failed);
}

} // namespace

struct ProblemRow {
    bool operator==(const ProblemRow &) const = default;

    /// Errors first, the draft's before the site's, then by place.
    std::tuple<Problem::Severity, bool, Target, int, QString> key;
    Problem problem;
};

class ProblemsModel : public ListModel<ProblemRow> // clazy:exclude=missing-qobject-macro
{
public:
    explicit ProblemsModel(QObject *parent)
        : ListModel({Tr::tr("Problem"), Tr::tr("Where"), Tr::tr("In"), Tr::tr("Fix")}, parent)
    {
    }

private:
    QVariant cell(const ProblemRow &row, int column, int role) const override
    {
        const Problem &problem = row.problem;
        if (role == Qt::DisplayRole) {
            return QStringList{problem.message, problem.location(),
                               std::get<1>(row.key) ? Tr::tr("Site") : Tr::tr("Draft"), problem.fix.label}[column];
        }
        if (role == Qt::DecorationRole && column == 0)
            return toneIcon(toneOf(problem));
        if (role == Qt::AccessibleDescriptionRole)
            return problem.isError() ? Tr::tr("Error") : Tr::tr("Warning");
        return role == Qt::ToolTipRole ? plainTip(problem.message + u'\n' + problem.code) : QVariant();
    }
};

ProblemsView::ProblemsView(site::Site &site, site::Draft &draft)
    : m_site(site), m_draft(draft), m_model(new ProblemsModel(this)), m_proxy(new QSortFilterProxyModel(this)),
      m_view(new QTreeView), m_fix(new QPushButton), m_fixCommand(new QAction(this))
{
    m_proxy->setSourceModel(m_model);
    m_proxy->setFilterKeyColumn(-1);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    styleList(m_view, Tr::tr("Problems"));
    m_view->setModel(m_proxy);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto *goTo = new QAction(Tr::tr("Go to the Cause"), this);
    m_fixCommand->setShortcut(Qt::CTRL | Qt::Key_Period);
    m_fixCommand->setShortcutContext(Qt::WidgetShortcut);
    addContextCommands(m_view, {goTo, m_fixCommand});
    rememberColumns(m_view, "problems");

    auto *filter = new FilterEdit(Tr::tr("Filter problems"), m_view);
    filter->setFixedWidth(36 * gap());
    QWidget *list = withNoMatchMessage(m_view, filter, Tr::tr("No problem matches"));
    m_state = new EmptyState(widgetWith(column({row({filter, Stretch(), m_fix}, 0.5), Grow{list}}, 0, 0)));
    setLayout(column({m_state}));

    connect(filter, &QLineEdit::textChanged, m_proxy, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProblemsView::updateFixButton);
    connect(m_view, &QTreeView::activated, goTo, &QAction::trigger);
    connect(goTo, &QAction::triggered, this, [this] {
        if (const auto problem = selected())
            emit linkActivated(problem->place);
    });
    mirrorPermit(m_fix, m_fixCommand);
    connect(&site.rights(), &site::Rights::changed, this, &ProblemsView::updateFixButton);
    connect(m_fix, &QPushButton::clicked, m_fixCommand, &QAction::trigger);
    connect(m_fixCommand, &QAction::triggered, this, [this] {
        if (const Status applied = m_draft.apply(selected().value_or(Problem()).fix); !applied)
            emit failed(applied.error());
    });
    connect(&draft, &site::Draft::changed, this, &ProblemsView::updateFixButton);
    connect(&site, &site::Site::changed, this, [this] {
        if (isSilent(m_site) != m_isSiteUnknown)
            refresh();
    });
    connect(&site, &site::Site::problemsChanged, this, &ProblemsView::refresh);
    connect(&draft, &site::Draft::problemsChanged, this, &ProblemsView::refresh);
    refresh();
}

std::optional<int> ProblemsView::count() const
{
    const int rows = m_model->rowCount();
    return rows == 0 && m_isSiteUnknown ? std::nullopt : std::optional(rows);
}

void ProblemsView::refresh()
{
    QList<ProblemRow> rows;
    std::set<std::tuple<Target, int, QString>> seen;
    for (const bool ofSite : {false, true}) {
        for (const Problem &problem : ofSite ? m_site.problems() : m_draft.problems()) {
            const Place &place = problem.place;
            if (seen.emplace(place.target, place.line, problem.message).second)
                rows.append({{problem.severity, ofSite, place.target, place.line, problem.message}, problem});
        }
    }
    m_model->setRows(rows);
    m_isSiteUnknown = isSilent(m_site);
    if (rows.isEmpty() && m_isSiteUnknown)
        m_state->showMessage(Tr::tr("Nothing checked yet"), Tr::tr("Problems appear here once the site answers."));
    else if (rows.isEmpty())
        m_state->showMessage(Tr::tr("No problems"), Tr::tr("Faults in your edits and on the site appear here."));
    else
        m_state->showContent();
    updateFixButton();
    emit countChanged();
}

std::optional<Problem> ProblemsView::selected() const
{
    const QModelIndex index = m_proxy->mapToSource(m_view->currentIndex());
    return index.isValid() ? std::optional(m_model->rows()[index.row()].problem) : std::nullopt;
}

void ProblemsView::updateFixButton()
{
    const Fix fix = selected().value_or(Problem()).fix;
    const bool isDrafted = std::ranges::all_of(fix.edits, [this](const Edit &edit) {
        return m_draft.contains(edit.target) && m_draft.value(edit.target) == edit.after;
    });
    permit(m_fixCommand, whyForbidden(m_site, fix.edits), !isDrafted);
    m_fix->setText(fix.edits.isEmpty() ? Tr::tr("Fix")
                   : isDrafted         ? Tr::tr("The Fix Is in the Draft")
                                       : plainCaption(fix.label));
    m_fixCommand->setText(m_fix->text());
}

} // namespace tenure::ui
