import java.util.*;

class BolaNueve {
    static class Bola { int n, x, y; }
    static LinkedList<Bola> mesa = new LinkedList<>();

    static boolean tronera(int x, int y) {
        return (y == 0 || y == 19) && (x < 3 || x > 66 || (x > 32 && x < 37));
    }

    static void dibujar() throws Exception {
        new ProcessBuilder("cmd.exe", "/c", "cls").inheritIO().start().waitFor();
        StringBuilder s = new StringBuilder();
        for (int y = -1; y <= 20; y++) {
            for (int x = -1; x <= 70; x++) {
                char c = y < 0 || y > 19 ? '-' : x < 0 || x > 69 ? '|' : tronera(x, y) ? '\u2588' : ' ';
                for (Bola b : mesa)
                    if (b.x == x && b.y == y) { c = (char) ('0' + b.n); break; }
                s.append(c);
            }
            s.append("\r\n");
        }
        System.out.print(s);
    }

    public static void main(String[] args) throws Exception {
        Scanner sc = new Scanner(System.in);
        Set<Integer> usados = new HashSet<>();
        while (mesa.size() < 9) {
            Bola b = new Bola();
            b.n = mesa.size() + 1;
            b.x = 1 + (int) (Math.random() * 68);
            b.y = 1 + (int) (Math.random() * 18);
            if (usados.add(b.x * 100 + b.y)) mesa.add(b);
        }
        Bola[][] ganadas = new Bola[2][9];
        int[] si = new int[2], no = new int[2];
        long fin = System.currentTimeMillis() + 180000;
        int j = 0;
        while (!mesa.isEmpty()) {
            dibujar();
            Bola b = mesa.getFirst();
            System.out.print("Jugador " + (j + 1) + ", bola " + b.n + ". Dirección (W arriba, A izquierda, S abajo, D derecha): ");
            String t = sc.nextLine().trim().toUpperCase();
            if (System.currentTimeMillis() > fin) { System.out.println("¡Tiempo!"); break; }
            if (!t.matches("[WASD]")) continue;
            int dx = "WD".contains(t) ? 1 : -1, dy = "SD".contains(t) ? 1 : -1, rebotes = 0;
            while (rebotes < 3 && !tronera(b.x, b.y)) {
                boolean h = b.x + dx < 0 || b.x + dx > 69, v = b.y + dy < 0 || b.y + dy > 19;
                if (h) dx *= -1;
                if (v) dy *= -1;
                if (h || v) rebotes++;
                b.x += dx;
                b.y += dy;
                dibujar();
                Thread.sleep(15);
            }
            if (tronera(b.x, b.y)) ganadas[j][si[j]++] = mesa.removeFirst();
            else no[j]++;
            j = (j + 1) % 2;
        }
        for (j = 0; j < 2; j++)
            System.out.println("Jugador " + (j + 1) + ": " + si[j] + " entronadas y " + no[j] + " no entronadas");
        System.out.println(si[0] == si[1] ? "Empate" : "Ganó el jugador " + (si[0] > si[1] ? 1 : 2));
    }
}
