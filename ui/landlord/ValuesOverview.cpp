#include "ValuesOverview.h"

#include "base/Tr.h"
#include "base/Xname.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/ProblemBanners.h"
#include "ui/widgets/Views.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace tenure::ui {
namespace {

struct NumberedProblem {
    bool operator==(const NumberedProblem &) const = default;

    qsizetype key = 0;
    Problem problem;
};

class ValuesProblemModel : public ListModel<NumberedProblem> // clazy:exclude=missing-qobject-macro
{
public:
    explicit ValuesProblemModel(QObject *parent) : ListModel({Tr::tr("Problem"), Tr::tr("Line")}, parent) {}

protected:
    QVariant cell(const NumberedProblem &row, int column, int role) const override
    {
        const Problem &problem = row.problem;
        if (column == 1)
            return role == Qt::DisplayRole && problem.place.line > 0 ? problem.place.line : QVariant();
        if (role == Qt::DecorationRole)
            return toneIcon(toneOf(problem));
        if (role == Qt::ToolTipRole)
            return plainTip(problem.message);
        return role == Qt::DisplayRole ? problem.message : QVariant();
    }
};

} // namespace

ValuesOverview::ValuesOverview(ValuesFile &file) : m_file(file), m_fields(file)
{
    setLayout(column({valuesSection(Tr::tr("Host names"), hostQuestion()), separator(),
                      valuesSection(Tr::tr("Settings"), settings()), separator(),
                      Grow{valuesSection(Tr::tr("Checks"), problems())}},
                     0, 0));
    layout()->setContentsMargins(2 * gap(), gap() / 2, 2 * gap(), gap());
    setMaximumWidth(125 * gap());
}

QLayout *ValuesOverview::hostQuestion()
{
    auto *host = new QLineEdit;
    host->setAccessibleName(Tr::tr("Who may use this host name?"));
    host->setPlaceholderText(host->accessibleName());
    Label *label = noteLabel();
    const auto update = [this, host, label] { answer(host->text(), *label); };
    connect(host, &QLineEdit::textChanged, label, update);
    m_fields.follow(label, update);
    return column({host, label}, 0, 0.5);
}

void ValuesOverview::answer(const QString &typed, Label &label) const
{
    const QString host = landlord::hostIn(typed);
    label.setTone(Tone::Neutral);
    if (!landlord::isDomainEntry(host)) {
        label.setText(Tr::tr("Type a host name, or paste a URL."));
        return;
    }
    QStringList users;
    NameSet tenants;
    for (const landlord::HostClaim &claim : m_file.analysis().hosts.claimsOn(host)) {
        if (!tenants.contains(claim.tenant))
            users.append(Tr::tr("%1 (by %2)").arg(claim.tenant, claim.entry));
        tenants.insert(claim.tenant);
    }
    label.setTone(users.size() > 1 ? std::optional(Tone::Warning) : std::nullopt);
    label.setText(
        users.isEmpty()
            ? Tr::tr("No tenant may use %1.").arg(host)
            : Tr::tr("%n tenant(s) may use %1: %2.", nullptr, int(users.size())).arg(host, listed(users, 12)));
}

QLayout *ValuesOverview::settings()
{
    const auto field = [this](const QString &name, const YamlPath &path, const QString &placeholder) {
        return captioned(name, m_fields.text(name, path, placeholder));
    };
    return column(
        {field(Tr::tr("Host prefix"), m_file.values()->hostPrefixPath(), Tr::tr("None; or tenants.example.edu")),
         noteLabel(Tr::tr("Each tenant gets NAME.PREFIX and all below it. The other settings count only where Tenure "
                          "applies the file directly.")),
         field(Tr::tr("Repository"), {"tenure", "repository"},
               QString("https://git.example.edu/%1.git").arg(landlord::tenantPlaceholder)),
         field(Tr::tr("Group prefix"), {"tenure", "groupPrefix"},
               Tr::tr("%1 (default)").arg(landlord::defaultGroupPrefix))},
        0, 0.5);
}

QLayout *ValuesOverview::problems()
{
    auto *model = new ValuesProblemModel(this);
    auto *view = new QTreeView;
    styleList(view, Tr::tr("Checks of the values file"));
    view->setModel(model);
    view->header()->setStretchLastSection(false);
    view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    view->header()->resizeSection(1, 7 * gap());
    auto *chosen = new ProblemBanners;
    auto *none = new Label(Tr::tr("No problems found."), Tone::Neutral);
    none->setMinimumHeight(3 * gap());
    const auto showChosen = [model, view, chosen] {
        const QModelIndex index = view->selectionModel()->selectedRows().value(0);
        chosen->setProblems(index.isValid() ? Problems{model->rows()[index.row()].problem} : Problems());
    };
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, chosen, showChosen, Qt::QueuedConnection);
    connect(chosen, &ProblemBanners::fixRequested, &m_file, &ValuesFile::repair);
    connect(view, &QTreeView::activated, this, [this, model](const QModelIndex &index) {
        emit problemActivated(model->rows()[index.row()].problem.place);
    });
    m_fields.follow(view, [this, model, view, none, showChosen] {
        QList<NumberedProblem> rows;
        for (const Problem &problem : m_file.analysis().problems)
            rows.append({rows.size(), problem});
        model->setRows(rows);
        view->setVisible(!rows.isEmpty());
        none->setVisible(rows.isEmpty() && m_file.analysis().values);
        showChosen();
    });
    QVBoxLayout *all = column({none, Grow{view}, chosen}, 0, 0.5);
    all->addStretch(0);
    return all;
}

} // namespace tenure::ui
