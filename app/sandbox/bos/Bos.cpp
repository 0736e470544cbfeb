#include "Bos.h"

#include "sandbox/common/Fields.h"

namespace tenure::sandbox {

QJsonObject Bos::component(const QString &xname) const
{
    static const QJsonObject booted = manifest(R"(
enabled: true
error: ""
status: {phase: "", status: stable, status_override: ""}
desired_state:
  configuration: compute
  bss_token: ""
  boot_artifacts:
    kernel: s3://boot-images/compute/kernel
    initrd: s3://boot-images/compute/initrd
    kernel_parameters: console=ttyS0,115200
staged_state: {configuration: "", session: "", boot_artifacts: {kernel: "", initrd: "", kernel_parameters: ""}}
)");
    const QJsonObject node = m_hsm.component(xname);
    if (node["Type"] != "Node" || node["Role"] == "Management")
        return {};
    QJsonObject known = m_patched.value(xname, booted);
    known["id"] = xname;
    return known;
}

HttpReply Bos::patch(const QJsonObject &body)
{
    const QStringList xnames = textAt(body, "filters.ids").split(u',', Qt::SkipEmptyParts);
    if (xnames.isEmpty())
        return HttpReply::problem(400, "Exactly one filter must be provided.");
    for (const QString &xname : xnames) {
        if (component(xname).isEmpty())
            return HttpReply::problem(404, "Component " + xname + " could not be found");
    }
    const QJsonObject changes = body["patch"].toObject();
    QJsonArray patched;
    QStringList cleared;
    for (const QString &xname : xnames) {
        QJsonObject known = component(xname);
        for (const QString &key : changes.keys())
            known[key] = changes[key];
        if (at(known, "enabled").toBool() && textAt(known, "desired_state.boot_artifacts.kernel").isEmpty()) {
            put(known, "status.status", "on_hold");
            put(known, "error", "");
            cleared.append(xname);
        }
        m_patched.insert(xname, known);
        patched.append(known);
    }
    shutDown(cleared);
    return HttpReply::json(200, patched);
}

Task<> Bos::shutDown(QStringList xnames)
{
    const std::chrono::milliseconds pause(250);
    const QStringList stages{"power_off_pending", "power_off_gracefully_called",
                             m_faults.bosFails() ? "failed" : "stable"};
    for (const QString &stage : stages) {
        if (const Status slept = co_await m_scope.sleep(pause); !slept)
            co_return;
        for (const QString &xname : std::as_const(xnames)) {
            put(m_patched[xname], "status.status", stage);
            if (stage == "stable")
                m_hsm.powerOff(xname);
            else if (stage == "failed")
                put(m_patched[xname], "error", "The node did not power off");
        }
    }
}

HttpReply Bos::handle(const HttpRequest &request)
{
    if (request.path == "/healthz")
        return HttpReply::json(200, QJsonObject{{"apiStatus", "ok"}, {"dbStatus", "ok"}});
    if (request.path.startsWith("/components/") && request.method == "GET") {
        const QJsonObject known = component(request.path.section(u'/', 2));
        return known.isEmpty() ? HttpReply::problem(404, "Component could not be found") : HttpReply::json(200, known);
    }
    if (request.path != "/components")
        return HttpReply::noRoute();
    if (request.method == "PATCH")
        return patch(request.json());
    QJsonArray found;
    for (const QString &xname : request.value("ids").split(u',', Qt::SkipEmptyParts)) {
        if (const QJsonObject known = component(xname); !known.isEmpty())
            found.append(known);
    }
    return HttpReply::json(200, found);
}

} // namespace tenure::sandbox
