package io.millrace.suite.production;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.h2.tools.Server;

/** A network on loopback between an engine and the test's database, which can be cut. H2 gets a server for it. */
final class Relay implements AutoCloseable {

    private final ServerSocket entrance = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = new HashSet<>();
    private final URI target;
    private final String url;
    private final Server h2;
    private boolean cut;

    private Relay(String url, Server h2) throws IOException {
        this.target = URI.create(url.substring(url.indexOf("//")));
        this.h2 = h2;
        this.url = url.replace(target.getRawAuthority(), "127.0.0.1:" + entrance.getLocalPort());
        var _ = Production.inBackground(() -> {
            while (!entrance.isClosed()) {
                connect(entrance.accept());
            }
        });
    }

    static Relay to(String url) throws IOException {
        if (!url.startsWith("jdbc:h2:mem:")) {
            return new Relay(url, null);
        }
        try {
            Server h2 = Server.createTcpServer("-tcpPort", "0").start();
            return new Relay(url.replace("jdbc:h2:", "jdbc:h2:tcp://127.0.0.1:" + h2.getPort() + "/"), h2);
        } catch (SQLException e) {
            throw new IOException(e);
        }
    }

    String url() {
        return url;
    }

    /** Drops every connection, and each new one until it is mended: a client sees the same when a server restarts. */
    synchronized void cut() throws IOException {
        cut = true;
        for (Socket socket : sockets) {
            socket.close();
        }
        sockets.clear();
    }

    synchronized void mend() {
        cut = false;
    }

    synchronized long openConnections() {
        return sockets.stream().filter(socket -> !socket.isClosed()).count() / 2;
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        cut();
        if (h2 != null) {
            h2.stop();
        }
    }

    private synchronized void connect(Socket client) throws IOException {
        if (cut) {
            client.close();
            return;
        }
        Socket server = new Socket(target.getHost(), target.getPort());
        sockets.addAll(List.of(client, server));
        forward(client, server);
        forward(server, client);
    }

    private static void forward(Socket from, Socket to) throws IOException {
        to.setTcpNoDelay(true);
        var _ = Production.inBackground(() -> {
            try (from;
                    to) {
                from.getInputStream().transferTo(to.getOutputStream());
            }
        });
    }
}
