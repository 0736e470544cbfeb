#include "PodsView.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "ui/widgets/Columns.h"
#include "ui/widgets/EmptyState.h"
#include "ui/widgets/Icons.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/Views.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSplitter>
#include <QTreeView>

namespace tenure::ui {
namespace {

struct PodRow {
    QString key;
    slurm::Pod pod;

    bool operator==(const PodRow &) const = default;
};

} // namespace

class PodsView::Model : public ListModel<PodRow> // clazy:exclude=missing-qobject-macro
{
public:
    explicit Model(QObject *parent) : ListModel({Tr::tr("Pod"), Tr::tr("Status"), Tr::tr("Restarts")}, parent) {}

private:
    QVariant cell(const PodRow &row, int column, int role) const override
    {
        const slurm::Pod &pod = row.pod;
        if (role == Qt::DecorationRole && column == 1)
            return toneIcon(pod.crashed ? Tone::Bad : pod.ready || pod.status == "Completed" ? Tone::Good : Tone::Busy);
        return role == Qt::DisplayRole ? QVariantList{pod.name, pod.status, pod.restarts}.at(column) : QVariant();
    }
};

PodsView::PodsView(site::Site &site)
    : m_site(site), m_model(new Model(this)), m_list(new QTreeView), m_log(new QPlainTextEdit)
{
    styleList(m_list, Tr::tr("Slurm pods"));
    m_list->setModel(m_model);
    m_list->header()->resizeSection(0, 48 * gap());
    m_list->header()->resizeSection(1, 22 * gap());
    rememberColumns(m_list, "slurm-pods");
    m_log->setAccessibleName(Tr::tr("Pod log"));
    m_log->setReadOnly(true);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setFont(fixedFont());
    m_state = new EmptyState(splitter("slurm-pods", Qt::Vertical, {m_list, m_log}, {1, 2}));
    setLayout(column({m_state}));

    m_poll.setSingleShot(true);
    m_poll.callOnTimeout(this, &PodsView::askPods);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        m_log->clear();
        askLog();
    });
}

void PodsView::display(const slurm::Location &location)
{
    if (!assignIfDifferent(m_location, location))
        return;
    m_model->setRows({});
    m_state->showMessage(titlesOf(Listing::Pods).loading);
    askPods();
}

void PodsView::showEvent(QShowEvent *event)
{
    askPods();
    QWidget::showEvent(event);
}

void PodsView::askPods()
{
    if (!isVisible() || m_location.ns.isEmpty())
        return;
    QCoro::connect(slurm::listPods(m_site.kube(), m_location.ns, {}), this,
                   [this, asked = m_location](const Result<QList<slurm::Pod>> &pods) {
                       if (asked != m_location || pods.failedWith(Error::Kind::Cancelled))
                           return;
                       m_poll.start(std::chrono::seconds(3));
                       QList<PodRow> rows;
                       for (const slurm::Pod &pod : pods ? *pods : QList<slurm::Pod>()) {
                           if (pod.name.startsWith(m_location.prefix()))
                               rows.append({pod.name, pod});
                       }
                       m_model->setRows(rows);
                       if (pods.failedWith(Error::Kind::Forbidden))
                           m_state->showMessage(titlesOf(Listing::Pods).forbidden, pods.error().text(), Tone::Warning);
                       else if (!pods)
                           m_state->showMessage(titlesOf(Listing::Pods).failed, pods.error().text(), Tone::Bad);
                       else if (rows.isEmpty())
                           m_state->showMessage(Tr::tr("No pods"),
                                                Tr::tr("The Slurm operator starts them once the cluster is created."));
                       else
                           m_state->showContent();
                       if (!chosenPod())
                           m_list->setCurrentIndex(m_model->index(0, 0));
                       else
                           askLog();
                   });
}

std::optional<slurm::Pod> PodsView::chosenPod() const
{
    const QModelIndex index = m_list->currentIndex();
    return index.isValid() ? std::optional(m_model->rows().at(index.row()).pod) : std::nullopt;
}

void PodsView::askLog()
{
    const auto pod = chosenPod();
    if (!pod)
        return;
    QCoro::connect(
        slurm::logOf(m_site.kube(), m_location.ns, *pod, 500), this, [this, name = pod->name](const QString &log) {
            const auto chosen = chosenPod();
            if (!chosen || chosen->name != name || m_log->textCursor().hasSelection() || log == m_log->toPlainText())
                return;
            QScrollBar *bar = m_log->verticalScrollBar();
            const int kept = bar->value() == bar->maximum() ? std::numeric_limits<int>::max() : bar->value();
            m_log->setPlainText(log);
            bar->setValue(kept);
        });
}

} // namespace tenure::ui
