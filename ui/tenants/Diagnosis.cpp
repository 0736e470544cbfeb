#include "Diagnosis.h"

#include "base/Assign.h"
#include "base/Tr.h"
#include "tapms/OperatorLog.h"
#include "ui/widgets/Banner.h"
#include "ui/widgets/Layouts.h"

namespace tenure::ui {

Diagnosis::Diagnosis(site::Site &site) : m_site(site), m_banner(new Banner), m_log(noteLabel())
{
    m_log->setFont(fixedFont());
    m_log->setAccessibleName(Tr::tr("Operator log"));
    m_log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(column({m_banner, m_log}, 0, 0.5));
    m_timer.callOnTimeout(this, &Diagnosis::readLog);
    hide();
}

void Diagnosis::follow(const std::optional<tapms::Tenant> &tenant)
{
    const QString missing = tenant ? tenant->unsettled() : QString();
    const QString name = missing.isEmpty() ? QString() : tenant->meta.name;
    if (!missing.isEmpty())
        m_banner->showMessage(Tone::Busy, missing);
    if (!assignIfDifferent(m_tenant, name))
        return;
    hide();
    m_timer.stop();
    // A healthy edit settles within this.
    if (!name.isEmpty())
        m_timer.start(std::chrono::seconds(3));
}

void Diagnosis::readLog()
{
    if (!parentWidget()->isVisible())
        return;
    QCoro::connect(tapms::operatorLogAbout(m_site.kube(), m_tenant), this,
                   [this, name = m_tenant](const Result<QStringList> &lines) {
                       if (name != m_tenant)
                           return;
                       if (!lines)
                           m_log->setText(lines.error().text());
                       else if (lines->isEmpty())
                           m_log->setText(Tr::tr("The TAPMS operator has logged nothing about this tenant."));
                       else
                           m_log->setText(lines->last().simplified());
                       show();
                   });
}

} // namespace tenure::ui
