#include "RequestsPage.h"

#include "SystemsWatch.h"
#include "base/Tr.h"
#include "net/RequestLog.h"
#include "ui/widgets/Labels.h"
#include "ui/widgets/Layouts.h"
#include "ui/widgets/ListModel.h"
#include "ui/widgets/Views.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeView>

namespace tenure::ui {
namespace {

class RequestModel : public ListModel<net::RequestLog::Entry> // clazy:exclude=missing-qobject-macro
{
public:
    enum Column { Began, Outcome, Took, Request };

    explicit RequestModel(QObject *parent)
        : ListModel({Tr::tr("Began"), Tr::tr("Status"), Tr::tr("Time"), Tr::tr("Request")}, parent)
    {
    }

private:
    QVariant cell(const net::RequestLog::Entry &entry, int column, int role) const override
    {
        const int status = entry.outcome.toInt();
        if (role == Qt::ForegroundRole && column == Outcome && (status == 0 || status >= 300))
            return toneColor(status == 0 || status >= 500 ? Tone::Bad : Tone::Warning);
        if (role == Qt::ToolTipRole)
            return plainTip(QStringList{entry.system, entry.request, entry.outcome}.join(u'\n'));
        if (role != Qt::DisplayRole)
            return {};
        return QStringList{entry.began.toString("HH:mm:ss.zzz"), entry.outcome,
                           Tr::tr("%L1 ms").arg(entry.milliseconds), entry.request}[column];
    }
};

QString bugReport(const net::RequestLog &log, const SystemsWatch &watch)
{
    QString text = QString("Tenure %1, Qt %2, %3\n").arg(TENURE_VERSION, qVersion(), QSysInfo::prettyProductName());
    const site::Systems systems = watch.systems();
    for (const site::System &system : systems.all)
        text += system.name + ": " +
                (system.availability.isLive() ? system.version : system.availability.error.summary) + u'\n';
    return text + u'\n' + log.text();
}

} // namespace

RequestsPage::RequestsPage(const net::RequestLog &log, const SystemsWatch &watch)
{
    auto *model = new RequestModel(this);
    auto *view = new QTreeView;
    styleList(view, Tr::tr("Requests"));
    view->setModel(model);
    view->header()->resizeSection(RequestModel::Began, 14 * gap());
    view->header()->resizeSection(RequestModel::Outcome, 10 * gap());
    view->header()->resizeSection(RequestModel::Took, 11 * gap());
    auto *copy = new QPushButton(Tr::tr("Copy for a Bug &Report"));
    copy->setAutoDefault(false);
    Label *note =
        noteLabel(Tr::tr("Each request is listed when it ends. Names of objects are here; credentials are not."));
    setLayout(column({Grow{view}, separator(), row({Grow{note}, copy}, 1.5)}, 0, 0));

    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->callOnTimeout(this, [&log, model, view] {
        const bool isAtEnd = view->verticalScrollBar()->value() == view->verticalScrollBar()->maximum();
        model->setRows(log.entries());
        if (isAtEnd)
            view->scrollToBottom();
    });
    pause->start(0);
    connect(&log, &net::RequestLog::recorded, pause, [pause] {
        if (!pause->isActive())
            pause->start(std::chrono::milliseconds(300));
    });
    connect(copy, &QPushButton::clicked, this,
            [&log, &watch] { QGuiApplication::clipboard()->setText(bugReport(log, watch)); });
}

} // namespace tenure::ui
