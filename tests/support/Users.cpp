#include "Users.h"

#include "base/TextFile.h"
#include "base/Yaml.h"

#include <QJsonArray>

namespace tenure::test {

QString actingAs(const Sandbox &sandbox, const QString &user, const QString &group)
{
    QJsonObject config = parseYaml(*readTextFile(sandbox.kubeconfig()))->first().value.toObject();
    const QJsonObject fields{
        {"token", config.value("users")[0]["user"]["token"]}, {"as", user}, {"as-groups", QJsonArray{group}}};
    config["users"] = QJsonArray{QJsonObject{{"name", "admin"}, {"user", fields}}};
    const QString path = sandbox.kubeconfig() + u'-' + user;
    return writeTextFile(path, toYaml(config)) ? path : QString();
}

bool grant(Sandbox &sandbox, const QString &user, const QString &rules)
{
    const QString rbac = "/apis/rbac.authorization.k8s.io/v1/";
    const QJsonObject metadata{{"name", user}};
    const QJsonObject role{{"metadata", metadata}, {"rules", parseYaml(rules)->first().value}};
    const QJsonObject binding{{"metadata", metadata},
                              {"roleRef", QJsonObject{{"kind", "ClusterRole"}, {"name", user}}},
                              {"subjects", QJsonArray{QJsonObject{{"kind", "User"}, {"name", user}}}}};
    return sandbox.api("POST", rbac + "clusterroles", role).ok() &&
           sandbox.api("POST", rbac + "clusterrolebindings", binding).ok();
}

} // namespace tenure::test
