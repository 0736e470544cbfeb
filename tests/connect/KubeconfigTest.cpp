#include "kube/Kubeconfig.h"
#include "Stub.h"
#include "base/TextFile.h"
#include "kube/Store.h"
#include "net/Credentials.h"
#include "net/Proxy.h"
#include "support/Await.h"
#include "support/Kubectl.h"
#include "support/Registry.h"
#include "support/Sandbox.h"
#include "support/Tunnel.h"

#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

using namespace tenure;
using namespace tenure::test;

/// Each kubeconfig must give Tenure the identity that it gives kubectl, or fail for both.
class KubeconfigTest : public QObject
{
    Q_OBJECT

    static constexpr bool repeatsHeaders = QT_VERSION < QT_VERSION_CHECK(6, 8, 0);

    static constexpr auto refused = "refused";
    static constexpr auto trusting = "server: $SERVER, certificate-authority: $PKI/ca.crt";
    static constexpr auto ofStub = "server: $STUB, certificate-authority: stub.crt";
    static constexpr auto unresolvable =
        "server: 'https://cluster.invalid', certificate-authority: $PKI/ca.crt, tls-server-name: localhost";

    Sandbox m_sandbox;
    Stub m_stub;
    std::optional<Tunnel> m_httpProxy;
    std::optional<Tunnel> m_httpsProxy;
    std::optional<Tunnel> m_foreignProxy; ///< Its authority is not the cluster's.
    std::optional<Tunnel> m_socksProxy;
    QTemporaryDir m_folder;
    QMap<QString, QString> m_values;
    QString m_kubectl;

    static QString config(const QString &cluster, const QString &user)
    {
        return "apiVersion: v1\nkind: Config\ncurrent-context: c\nclusters:\n- name: k\n  cluster: {" + cluster +
               "}\nusers:\n- name: u\n  user: {" + user + "}\ncontexts:\n- name: c\n  context: {cluster: k, user: u}\n";
    }

    static QString plugin(const QString &script, const QString &more = "interactiveMode: Never")
    {
        return "exec: {apiVersion: client.authentication.k8s.io/v1, command: ./" + script + ", " + more + '}';
    }

    static QString identityText(const QJsonObject &user)
    {
        QStringList parts = toStringList(user["groups"]) + toStringList(user["extra"]["acme.com/project"]);
        parts.removeIf([](const QString &part) { return part.startsWith("system:"); });
        parts.prepend(user["username"].toString());
        return parts.join(u' ');
    }

    static QString jsonWebToken(qint64 secondsLeft)
    {
        const QByteArray claims = compactJson({{"exp", QDateTime::currentSecsSinceEpoch() + secondsLeft}});
        return "e30." + claims.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals) + ".c2ln";
    }

    QString write(const QString &name, QString text)
    {
        for (const auto &[key, value] : m_values.asKeyValueRange())
            text.replace(u'$' + key, value);
        const QString path = m_folder.filePath(name);
        QDir().mkpath(QFileInfo(path).path());
        const bool isWritten = writeTextFile(path, text) && QFile(path).setPermissions(QFile::Permissions(0x700));
        return isWritten ? path : QString();
    }

    /// Standard output, or nothing if it fails. The event loop serves the stub and the proxies meanwhile.
    std::optional<QByteArray> run(const QString &program, const QStringList &arguments) const
    {
        QProcess process;
        process.setStandardInputFile(QProcess::nullDevice());
        process.setWorkingDirectory(m_sandbox.directory());
        process.start(program, arguments);
        const bool hasEnded = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 60'000);
        return hasEnded && process.exitCode() == 0 ? std::optional(process.readAll()) : std::nullopt;
    }

    Stub::Reply answerAsStub(const Stub::Request &request)
    {
        if (request.path.endsWith("openid-configuration"))
            return Stub::Reply::json(200, QJsonObject{{"token_endpoint", m_stub.url() + "/token"}});
        if (request.path == u"/token" && request.body.contains("refresh_token=renewable")) {
            return Stub::Reply::json(
                200, QJsonObject{{"access_token", "a"}, {"token_type", "Bearer"}, {"id_token", m_values["FRESH"]}});
        }
        QStringList seen{request.path.section("/apis/", 0, 0), m_stub.clientName, request.headers["authorization"]};
        seen.removeAll(QString());
        const QJsonObject user{{"username", seen.join(u' ').replace(m_values["FRESH"], "fresh")}};
        return Stub::Reply::json(201, QJsonObject{{"apiVersion", "authentication.k8s.io/v1"},
                                                  {"kind", "SelfSubjectReview"},
                                                  {"status", QJsonObject{{"userInfo", user}}}});
    }

    Result<net::Endpoint> endpointOf(const QString &text)
    {
        const auto loaded = kube::Kubeconfig::load(write("config", text));
        return loaded ? loaded->endpoint("c") : loaded.error();
    }

    void writePlugins()
    {
        const QString head = "#!/bin/sh\ncd \"$(dirname \"$0\")\"\n";
        const auto printing = [](const QString &status, const char *version = "v1") {
            return QString("cat <<END\n{\"apiVersion\": \"client.authentication.k8s.io/%1\", \"kind\": "
                           "\"ExecCredential\", \"status\": {%2}}\nEND\n")
                .arg(version, status);
        };
        write("token.sh", head + printing(R"("token": "$TOKEN")"));
        write("beta.sh", head + printing(R"("token": "$TOKEN")", "v1beta1"));
        write("echo.sh", head + printing(R"("token": "$1$HALF")"));
        write("info.sh", head + "echo \"$KUBERNETES_EXEC_INFO\" | grep -q '\"server\":\"$SERVER\"' || exit 1\n" +
                             printing(R"("token": "$TOKEN")"));
        write("certificate.sh",
              head + printing(R"x("clientCertificateData": "$(sed 's/$/\\n/' $PKI/admin.crt | tr -d '\n')",
                                                    "clientKeyData": "$(sed 's/$/\\n/' $PKI/admin.key | tr -d '\n')")x"));
        write("failing.sh", head + "echo run >> runs; echo 'the realm is closed' >&2; exit 7\n");
        write("chatty.sh", head + "echo hello\n");
        write("counting.sh", head + "echo run >> runs\n" +
                                 printing(R"x("token": "$(cat next-token)", "expirationTimestamp": "$(cat expiry)")x"));
    }

    qsizetype pluginRuns() const { return QFileInfo(m_folder.filePath("runs")).size() / 4; }

private slots:
    void initTestCase()
    {
        m_kubectl = kubectlPath();
        QVERIFY2(!m_kubectl.isEmpty(), "kubectl is missing; run packaging/setup");
        for (const char *variable : {"HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy"})
            qunsetenv(variable);
        const Status started = m_sandbox.start({"--tenants", "2", "--nodes", "128"});
        VERIFY_OK(started);

        const net::Endpoint &admin = m_sandbox.kube().http().endpoint();
        const QString pki = m_sandbox.directory() + "/pki";
        const auto base64Of = [&pki](const char *name) {
            return QString(readTextFile(pki + name)->toUtf8().toBase64());
        };
        m_httpProxy.emplace(admin.base, Tunnel::Kind::HttpProxy);
        QSslConfiguration serving = sandbox::Authority().serverTls();
        m_foreignProxy.emplace(admin.base, Tunnel::Kind::HttpProxy).encrypt(serving);
        net::ClientCertificate::fromPem(readTextFile(pki + "/server.crt")->toUtf8(),
                                        readTextFile(pki + "/server.key")->toUtf8())
            ->addTo(serving);
        m_httpsProxy.emplace(admin.base, Tunnel::Kind::HttpProxy).encrypt(serving);
        m_socksProxy.emplace(admin.base, Tunnel::Kind::Socks5Proxy);
        m_values = {{"SERVER", admin.base.toString()},
                    {"ADDRESS", admin.base.authority()},
                    {"TOKEN", *admin.token()},
                    {"PKI", pki},
                    {"CA_DATA", base64Of("/ca.crt")},
                    {"CERT_DATA", base64Of("/admin.crt")},
                    {"KEY_DATA", base64Of("/admin.key")},
                    {"STUB", m_stub.url()},
                    {"HTTP", m_httpProxy->address()},
                    {"SECURED", m_httpsProxy->address()},
                    {"FOREIGN", m_foreignProxy->address()},
                    {"SOCKS", m_socksProxy->address()},
                    {"FRESH", jsonWebToken(3600)},
                    {"EXPIRED", jsonWebToken(-3600)},
                    {"FRONT", admin.token()->first(8)},
                    {"BACK", admin.token()->sliced(8)}};
        m_stub.answer = std::bind_front(&KubeconfigTest::answerAsStub, this);
        write("stub.crt", m_stub.authority());
        write("token", "$TOKEN\r\n");
        write("other/ca.crt", *readTextFile(pki + "/ca.crt"));
        writePlugins();
        const auto in = [this](const char *name) { return m_folder.filePath(name); };
        QVERIFY(run("openssl", {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=rita", "-keyout",
                                in("rsa8.key"), "-out", in("rsa.crt")}));
        QVERIFY(run("openssl", {"req", "-x509", "-newkey", "ed25519", "-nodes", "-subj", "/CN=ed", "-keyout",
                                in("ed.key"), "-out", in("ed.crt")}));
        QVERIFY(run("openssl",
                    {"pkey", "-in", in("ed.key"), "-aes128", "-passout", "pass:word", "-out", in("locked.key")}));
        QVERIFY(run("openssl", {"rsa", "-traditional", "-in", in("rsa8.key"), "-out", in("rsa1.key")}));
        QVERIFY(run("openssl", {"pkey", "-in", pki + "/admin.key", "-out", in("ec8.key")}));
    }

    void cleanup()
    {
        for (const char *variable : {"KUBECONFIG", "HTTPS_PROXY", "NO_PROXY"})
            qunsetenv(variable);
        QFile::remove(m_folder.filePath("runs"));
    }

    void agreesWithKubectl_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<QString>("identity");
        const auto file = [](const char *name, const QString &text, const QString &identity,
                             const QString &second = {}) { QTest::newRow(name) << text << second << identity; };
        const QString token = "token: '$TOKEN'";
        const auto user = [&](const char *name, const QString &fields, const char *identity) {
            file(name, config(trusting, fields), identity);
        };
        const auto cluster = [&](const char *name, const QString &fields, const char *identity) {
            file(name, config(fields, token), identity);
        };
        const QString plain = config(trusting, token);
        const QString trust = trusting;

        file("token", plain, "admin");
        file("CRLF and BOM", QChar(0xfeff) + QString(plain).replace("\n", "\r\n"), "admin");
        file("JSON", R"({"current-context": "c", "clusters": [{"name": "k", "cluster": {"server": "$SERVER",
             "certificate-authority-data": "$CA_DATA"}}], "users": [{"name": "u", "user": {"token": "$TOKEN"}}],
             "contexts": [{"name": "c", "context": {"cluster": "k", "user": "u"}}]})",
             "admin");
        file("not YAML", "clusters: [", refused);
        file("unknown context", QString(plain).replace("current-context: c", "current-context: d"), refused);
        file("unknown user", QString(plain).replace("user: u}", "user: v}"), refused);
        file("a name twice", plain + "- name: c\n  context: {cluster: k, user: u}\n", refused);
        file("merged: the first entry wins whole", "users: [{name: u, user: {token: '$TOKEN', as: ann}}]", "ann",
             plain);
        file("merged: the first current-context wins",
             "current-context: d\ncontexts: [{name: d, context: {cluster: k, user: v}}]\n"
             "users: [{name: v, user: {token: '$TOKEN', as: bob}}]",
             "bob", plain);
        file("merged: paths start from their own file", "users: [{name: u, user: {tokenFile: token}}]", "admin",
             config("server: $SERVER, certificate-authority: ca.crt", "token: wrong"));
        file("merged: an empty file", "", "admin", plain);

        cluster("authority inline", "server: $SERVER/, certificate-authority-data: $CA_DATA", "admin");
        cluster("authority twice", trust + ", certificate-authority-data: $CA_DATA", refused);
        cluster("authority not base64", "server: $SERVER, certificate-authority-data: '%%'", refused);
        cluster("authority missing", "server: $SERVER, certificate-authority: nowhere.crt", refused);
        cluster("another authority", "server: $SERVER, certificate-authority: stub.crt", refused);
        cluster("no authority", "server: $SERVER", refused);
        cluster("unverified", "server: $SERVER, insecure-skip-tls-verify: true", "admin");
        cluster("unverified with an authority", trust + ", insecure-skip-tls-verify: true", refused);
        cluster("no scheme", "server: '$ADDRESS', certificate-authority: $PKI/ca.crt", refused);
        cluster("server name", trust + ", tls-server-name: localhost", "admin");
        cluster("wrong server name", trust + ", tls-server-name: other.invalid", refused);
        cluster("no compression", trust + ", disable-compression: true", "admin");
        cluster("HTTP proxy", QString(unresolvable) + ", proxy-url: 'http://$HTTP'", "admin");
        cluster("HTTPS proxy", QString(unresolvable) + ", proxy-url: 'https://$SECURED'", "admin");
        cluster("untrusted HTTPS proxy", trust + ", proxy-url: 'https://$FOREIGN'", refused);
        cluster("SOCKS5 proxy", QString(unresolvable) + ", proxy-url: 'socks5://$SOCKS'", "admin");
        cluster("FTP proxy", trust + ", proxy-url: 'ftp://$HTTP'", refused);
        file("path prefix", config("server: $STUB/k8s/c-1, certificate-authority: stub.crt", "token: t"),
             "/k8s/c-1 Bearer t");

        user("wrong token", "token: wrong", refused);
        user("the token file wins", "token: wrong, tokenFile: token", "admin");
        user("token file missing", "tokenFile: nowhere", refused);
        user("token and password", token + ", username: a, password: b", refused);
        file("password", config(ofStub, "username: a, password: b"), "Basic YTpi");
        user("EC key in SEC1", "client-certificate: $PKI/admin.crt, client-key: $PKI/admin.key", "admin");
        user("EC key in PKCS#8", "client-certificate: $PKI/admin.crt, client-key: ec8.key", "admin");
        user("certificate inline", "client-certificate-data: $CERT_DATA, client-key-data: $KEY_DATA", "admin");
        user("certificate without key", "client-certificate: $PKI/admin.crt", refused);
        file("RSA key in PKCS#1", config(ofStub, "client-certificate: rsa.crt, client-key: rsa1.key"), "rita");
        file("RSA key in PKCS#8, and a token",
             config(ofStub, "client-certificate: rsa.crt, client-key: rsa8.key, token: t"), "rita Bearer t");
        file("Ed25519 key", config(ofStub, "client-certificate: ed.crt, client-key: ed.key"), "ed");
        file("key with a password", config(ofStub, "client-certificate: ed.crt, client-key: locked.key"), refused);
        user("impersonation", token + ", as: ann, as-uid: '7', as-groups: [ops]", "ann ops");
        user("impersonation with lists",
             token + ", as: ann, as-groups: [ops, 'a,b'], as-user-extra: {acme.com/project: [x, z]}",
             "ann ops a,b x z");
        user("groups without a user", token + ", as-groups: [ops]", refused);

        user("plugin", plugin("token.sh"), "admin");
        user("plugin: v1beta1", "exec: {apiVersion: client.authentication.k8s.io/v1beta1, command: ./beta.sh}",
             "admin");
        user("plugin: arguments and variables",
             plugin("echo.sh", "interactiveMode: IfAvailable, args: ['$FRONT'], env: [{name: HALF, value: '$BACK'}]"),
             "admin");
        user("plugin: cluster info", plugin("info.sh", "interactiveMode: Never, provideClusterInfo: true"), "admin");
        user("plugin: no cluster info", plugin("info.sh"), refused);
        user("plugin: certificate", plugin("certificate.sh"), "admin");
        user("plugin: skipped for a token", token + ", " + plugin("failing.sh"), "admin");
        user("plugin: fails", plugin("failing.sh"), refused);
        user("plugin: missing", plugin("nowhere.sh"), refused);
        user("plugin: no JSON", plugin("chatty.sh"), refused);
        user("plugin: another version", plugin("beta.sh"), refused);
        user("plugin: no interactiveMode", plugin("token.sh", "args: []"), refused);
        user("plugin: needs a terminal", plugin("token.sh", "interactiveMode: Always"), refused);

        const QString oidc =
            "auth-provider: {name: oidc, config: {idp-issuer-url: $STUB, client-id: x, idp-certificate-authority: " +
            m_folder.filePath("stub.crt");
        file("oidc", config(ofStub, oidc + ", id-token: $FRESH}}"), "Bearer fresh");
        file("oidc: renewed", config(ofStub, oidc + ", id-token: $EXPIRED, refresh-token: renewable}}"),
             "Bearer fresh");
        file("oidc: expired", config(ofStub, oidc + ", id-token: $EXPIRED}}"), refused);
        user("a provider that is gone", "auth-provider: {name: gcp}", refused);
    }

    void agreesWithKubectl()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, identity);
        const QStringList files{write("config", first), m_folder.filePath("missing"), write("other/config", second)};
        qputenv("KUBECONFIG", files.join(u':').toLocal8Bit());

        const auto loaded = kube::Kubeconfig::load();
        const auto endpoint = loaded ? loaded->endpoint(loaded->currentContext()) : loaded.error();
        Scope scope;
        kube::Client client(scope, endpoint ? *endpoint : net::Endpoint());
        const auto ours = endpoint ? resultOf(client.whoAmI()) : endpoint.error();
        if (!repeatsHeaders && first.contains("as-user-extra")) {
            // Acting with only some of the groups would mislead.
            VERIFY_CONTAINS(failureOf(ours), "Impersonate-Group cannot be sent");
            return;
        }
        QVERIFY2((ours ? identityText(*ours) : refused) == identity,
                 ours ? qPrintable(identityText(*ours)) : failureOf(ours).constData());

        const auto theirs = run(m_kubectl, {"auth", "whoami", "-o", "json", "--cache-dir", m_folder.filePath("cache")});
        const QJsonObject review = QJsonDocument::fromJson(theirs.value_or("")).object();
        QCOMPARE(theirs ? identityText(review["status"]["userInfo"].toObject()) : refused, identity);
    }

    void watchesAndExecGoThroughProxies_data()
    {
        QTest::addColumn<QString>("proxy");
        QTest::newRow("HTTP") << ", proxy-url: 'http://$HTTP'";
        QTest::newRow("HTTPS") << ", proxy-url: 'https://$SECURED'";
        QTest::newRow("SOCKS5") << ", proxy-url: 'socks5://$SOCKS'";
        QTest::newRow("from the environment") << "";
    }

    void watchesAndExecGoThroughProxies()
    {
        QFETCH(QString, proxy);
        if (proxy.isEmpty())
            qputenv("HTTPS_PROXY", m_httpProxy->address().toLatin1());
        // Only the last group has any rights.
        const QString groups = repeatsHeaders ? "[ops, 'system:masters']" : "['system:masters']";
        const auto endpoint =
            endpointOf(config(unresolvable + proxy, "token: '$TOKEN', as: ann, as-groups: " + groups));
        VERIFY_OK(endpoint);
        Scope scope;
        kube::Client client(scope, *endpoint);
        const kube::Resource maps = kube::Resource("v1", "configmaps").in("default");
        kube::Store<kube::Meta> store(client);
        store.start(maps);
        QTRY_VERIFY_WITH_TIMEOUT(store.current().isLive(), 30'000);
        const qsizetype before = store.current()->size();
        QVERIFY(m_sandbox.api("POST", maps.path(), {{"metadata", QJsonObject{{"generateName", "seen-"}}}}).ok());
        QTRY_COMPARE_WITH_TIMEOUT(store.current()->size(), before + 1, 30'000);

        const auto pods = resultOf(client.list(
            kube::Resource("v1", "pods").in("vcluster-blue-slurm").labelled("app.kubernetes.io/name=slurmctld")));
        VERIFY_OK(pods);
        const QString pod = pods->value(0).value("metadata")["name"].toString();
        const auto ran = resultOf(kube::exec(client, {"vcluster-blue-slurm", pod, "slurmctld"}, {"scontrol", "ping"}));
        VERIFY_OK(ran);
        VERIFY_CONTAINS(ran->out, "UP");
        const QStringList hosts =
            m_httpProxy->requestedHosts() + m_httpsProxy->requestedHosts() + m_socksProxy->requestedHosts();
        QCOMPARE(hosts.count("cluster.invalid"), hosts.size());
    }

    void anUntrustedProxyIsNamedAndToldNothing()
    {
        Scope scope;
        kube::Client client(scope,
                            *endpointOf(config(QString(trusting) + ", proxy-url: 'https://a:b@$FOREIGN'", "token: t")));
        VERIFY_CONTAINS(failureOf(resultOf(client.whoAmI())), "TLS to the proxy failed");
        QCOMPARE(m_foreignProxy->requestedHosts(), QStringList());
    }

    void noProxyExempts_data()
    {
        QTest::addColumn<QString>("exempt");
        QTest::addColumn<QString>("server");
        QTest::addColumn<bool>("isDirect");
        QTest::newRow("domain") << "a.test, site.test" << "api.site.test" << true;
        QTest::newRow("another domain") << "site.test" << "offsite.test" << false;
        QTest::newRow("only below") << ".site.test" << "site.test" << false;
        QTest::newRow("another port") << "site.test:8443" << "site.test" << false;
        QTest::newRow("subnet") << "192.0.2.0/24" << "192.0.2.7:6443" << true;
        QTest::newRow("all") << "*" << "site.test" << true;
        QTest::newRow("loopback") << "" << "127.0.0.1" << true;
    }

    void noProxyExempts()
    {
        QFETCH(QString, exempt);
        QFETCH(QString, server);
        QFETCH(bool, isDirect);
        qputenv("HTTPS_PROXY", "proxy.invalid:3128");
        qputenv("NO_PROXY", exempt.toLatin1());
        QCOMPARE(net::checkedProxy({}, QUrl("https://" + server))->isEmpty(), isDirect);
    }

    void aPluginRunsOnlyWhenItsTokenEnds()
    {
        write("next-token", "revoked");
        write("expiry", "2999-01-01T00:00:00Z");
        const auto endpoint = endpointOf(config(trusting, plugin("counting.sh")));
        VERIFY_OK(endpoint);
        Scope scope;
        kube::Client client(scope, *endpoint);
        auto alongside = client.http().ready();
        QVERIFY(resultOf(client.http().ready()) && resultOf(std::move(alongside)));
        QCOMPARE(pluginRuns(), 1);

        write("next-token", "$TOKEN");
        const QDateTime expiry = QDateTime::currentDateTimeUtc().addSecs(3);
        write("expiry", expiry.toString(Qt::ISODate));
        const auto afterRejection = resultOf(client.whoAmI());
        VERIFY_OK(afterRejection);
        QCOMPARE(pluginRuns(), 2);

        write("expiry", "2999-01-01T00:00:00Z");
        QTRY_VERIFY_WITH_TIMEOUT(resultOf(client.whoAmI()) && pluginRuns() == 3, 30'000);
        QVERIFY(resultOf(client.whoAmI()));
        QCOMPARE(pluginRuns(), 3);
    }

    void aFailingPluginIsQuotedAndLeftInPeace()
    {
        Scope scope;
        kube::Client failing(scope, *endpointOf(config(trusting, plugin("failing.sh"))));
        VERIFY_CONTAINS(failureOf(resultOf(failing.whoAmI())), "status 7. It said: “the realm is closed”");
        QVERIFY(resultOf(failing.whoAmI()).failedWith(Error::Kind::Unauthenticated));
        QCOMPARE(pluginRuns(), 1);

        kube::Client missing(
            scope, *endpointOf(config(trusting, plugin("nowhere.sh", "interactiveMode: Never, installHint: Ask Ann"))));
        VERIFY_CONTAINS(failureOf(resultOf(missing.whoAmI())), "not installed, or not executable. Ask Ann");
    }
};

TENURE_TEST(KubeconfigTest)
#include "KubeconfigTest.moc"
