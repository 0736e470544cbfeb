#include "PodQuestion.h"

#include "LiveField.h"
#include "VerdictView.h"
#include "base/Tr.h"
#include "ui/widgets/CodeEditor.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/FilterEdit.h"
#include "ui/widgets/Forms.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/Views.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QSortFilterProxyModel>
#include <QStackedWidget>
#include <QTabBar>
#include <QTreeView>

namespace tenure::ui {

struct LivePodRow {
    bool operator==(const LivePodRow &) const = default;

    QString key;
    QString user;
    QString standing;
    Tone tone = Tone::Neutral;
};

class LivePodModel : public ListModel<LivePodRow> // clazy:exclude=missing-qobject-macro
{
public:
    explicit LivePodModel(QObject *parent) : ListModel({Tr::tr("Pod"), Tr::tr("User"), Tr::tr("State")}, parent) {}

protected:
    QVariant cell(const LivePodRow &row, int column, int role) const override
    {
        if (role == Qt::DecorationRole && column == 0)
            return toneIcon(row.tone);
        return role == Qt::DisplayRole ? QStringList{row.key, row.user, row.standing}.at(column) : QVariant();
    }
};

PodQuestion::PodQuestion(const site::Site &site, const QueueDocument &document)
    : m_site(site), m_document(document),
      m_tabs(tabBar(Tr::tr("Pod to explain"), {Tr::tr("Live Pod"), Tr::tr("Manifests"), Tr::tr("Describe")})),
      m_model(new LivePodModel(this)), m_proxy(new QSortFilterProxyModel(this)), m_list(new QTreeView),
      m_filter(new FilterEdit(Tr::tr("Filter pods"), m_list)), m_listState(new EmptyState(m_list)),
      m_manifests(new CodeEditor(Tr::tr("Pod manifests"), "YAML"))
{
    m_manifests->setPlaceholderText(Tr::tr("Paste Pods, Jobs or Deployments. They are submitted in order."));
    auto *pages = new QStackedWidget;
    pages->addWidget(makeLive());
    pages->addWidget(m_manifests);
    pages->addWidget(makeDescribed());
    QLayout *head = row({m_tabs});
    head->setContentsMargins(gap(), 0, gap(), 0);
    setLayout(column({head, separator(), Grow{pages}}, 0, 0));
    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &PodQuestion::changed);
    connect(m_manifests, &CodeEditor::edited, this, &PodQuestion::changed);
}

QWidget *PodQuestion::makeLive()
{
    m_proxy->setSourceModel(m_model);
    m_proxy->setFilterKeyColumn(-1);
    m_proxy->setFilterCaseSensitivity(Qt::CaseInsensitive);
    styleList(m_list, Tr::tr("Pod list"));
    m_list->setModel(m_proxy);
    m_list->header()->resizeSection(0, 20 * gap());
    m_list->header()->resizeSection(1, 9 * gap());
    rememberColumns(m_list, "queue-pods");
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_proxy->setFilterFixedString(text.trimmed());
        showList();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &PodQuestion::changed);
    return widgetWith(column({row({m_filter}, 0.75), separator(), Grow{m_listState}}, 0, 0));
}

QWidget *PodQuestion::makeDescribed()
{
    QFormLayout *form = alignedForm();
    const auto add = [&](const QString &key, const QString &label, const QString &placeholder) {
        auto *field = new QLineEdit;
        field->setAccessibleName(Tr::tr("Pod %1").arg(label));
        field->setPlaceholderText(placeholder);
        connect(field, &QLineEdit::textChanged, this, &PodQuestion::changed);
        addFormRow(form, label, field);
        m_fields.insert(key, field);
    };
    add("user", Tr::tr("User"), "nobody");
    add("groups", Tr::tr("Groups"), Tr::tr("names with commas"));
    add("namespace", Tr::tr("Namespace"), "default");
    add("queue", Tr::tr("Queue"), Tr::tr("none named"));
    add("application", Tr::tr("Application"), Tr::tr("none named"));
    add("cpu", Tr::tr("CPU"), Tr::tr("such as 500m"));
    add("memory", Tr::tr("Memory"), Tr::tr("such as 2Gi"));
    add("others", Tr::tr("Also"), Tr::tr("such as nvidia.com/gpu=1"));
    return scrolling(widgetWith(column({form, Stretch()}, 2)));
}

void PodQuestion::refresh()
{
    QList<LivePodRow> rows;
    for (const yunikorn::Verdict &verdict : m_document.live().verdicts)
        rows.append({verdict.key(), verdict.user, verdict.headline(), toneOfOutcome(verdict.outcome)});
    m_model->setRows(rows);
    showList();
}

void PodQuestion::showList()
{
    if (!m_document.path().isEmpty()) {
        m_listState->showMessage(Tr::tr("A file has no pods"), Tr::tr("Paste manifests, or describe a pod."));
        return;
    }
    if (!m_listState->follow(m_site.snapshot().queues.workload, Listing::Pods) || m_proxy->rowCount() > 0)
        return;
    if (m_model->rowCount() == 0) {
        m_listState->showMessage(Tr::tr("No pods"),
                                 m_site.snapshot().queues.workload.isPartial
                                     ? Tr::tr("Paste manifests, or describe a pod.")
                                     : Tr::tr("No pod on this cluster names the scheduler yunikorn."));
    } else {
        m_listState->showMessage(Tr::tr("No pod matches"));
        m_listState->offer(Tr::tr("Clear Filter"), [this] { m_filter->clear(); });
    }
}

void PodQuestion::startFind()
{
    if (source() == Source::Manifests) {
        m_manifests->startFind();
        return;
    }
    m_tabs->setCurrentIndex(int(Source::Live));
    m_filter->setFocus();
    m_filter->selectAll();
}

PodQuestion::Source PodQuestion::source() const
{
    return Source(m_tabs->currentIndex());
}

QString PodQuestion::livePod() const
{
    return m_list->currentIndex().siblingAtColumn(0).data().toString();
}

Result<yunikorn::Workload> PodQuestion::described() const
{
    const auto text = [this](const char *key) { return m_fields.value(key)->text().trimmed(); };
    yunikorn::Pod pod{.name = Tr::tr("This pod"),
                      .ns = text("namespace").isEmpty() ? "default" : text("namespace"),
                      .submitter = {text("user"), splitNames(text("groups"))},
                      .request = {{"pods", 1}},
                      .olderIdLabel = text("application")};
    if (!text("queue").isEmpty())
        pod.olderQueueLabel = text("queue");
    const QStringList usual{"cpu=" + text("cpu"), "memory=" + text("memory")};
    for (const QString &request : usual + splitNames(text("others"))) {
        const QString amount = request.section(u'=', 1).trimmed();
        if (!request.endsWith(u'=') &&
            !yunikorn::addRequest(pod.request, request.section(u'=', 0, 0).trimmed(), amount)) {
            return Error(Error::Kind::Invalid, Tr::tr("“%1” is not a request.").arg(request),
                         Tr::tr("Give an amount such as 2, 500m or 4Gi."));
        }
    }
    return yunikorn::Workload{{pod}};
}

std::function<Result<yunikorn::Workload>()> PodQuestion::newPods() const
{
    if (source() == Source::Manifests)
        return [text = m_manifests->text()] { return yunikorn::Workload::parse(text); };
    return [workload = described()] { return workload; };
}

} // namespace tenure::ui
