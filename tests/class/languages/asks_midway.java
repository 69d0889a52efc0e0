import java.util.*;

class Tesoros {
    static Random azar = new Random();
    static int[] casilla = {1, 1}, estado = new int[2];
    static String[] COSAS = {"armas", "víveres", "tesoros"};
    static String[] ESTADOS = {"fortaleza", "hambre", "súper-héroe"};

    static List<List<Integer>> asignarPosicionElementos() {
        List<Integer> todas = new ArrayList<>();
        for (int i = 2; i <= 50; i++) todas.add(i);
        Collections.shuffle(todas);
        List<List<Integer>> c = new ArrayList<>();
        for (int i = 0; i < 3; i++) c.add(new ArrayList<>(todas.subList(i * 8, i * 8 + 8)));
        return c;
    }
    static int LanzarDado() { return azar.nextInt(6) + 1; }
    static int generarEstado() { return -1 - azar.nextInt(3); }
    static void mostrarElemento(int p, List<List<Integer>> c) {
        for (int i = 0; i < 3; i++)
            if (c.get(i).contains(p)) System.out.println("Encuentra " + COSAS[i]);
    }
    static int recogerElemento(int e, int p, List<List<Integer>> c) {
        return c.get(-e - 1).remove(Integer.valueOf(p)) ? -e : 0;
    }
    static void mostrarMensaje(int j) {
        System.out.println("Jugador " + (j + 1) + " | posición: " + casilla[j] + " | estado: " + ESTADOS[-estado[j] - 1]);
    }
    static double calcularRiqueza(int a, int v, int t) { return (a / 2.0 + 1) * 100 + 0.5 * v + t; }

    public static void main(String[] args) throws Exception {
        Scanner leer = new Scanner(System.in);
        List<List<Integer>> c = asignarPosicionElementos();
        boolean[][] visitó = new boolean[2][51];
        int[][] mochila = new int[2][4];
        int j = 1;
        do {
            j = 1 - j;
            System.out.print("Enter para el siguiente turno...");
            leer.nextLine();
            new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
            int d = LanzarDado();
            estado[j] = generarEstado();
            System.out.println("Turno: jugador " + (j + 1) + "\nDado: " + d);
            int p = casilla[j] + d;
            if (p > 50) {
                System.out.println("Se pasó, permanece en su lugar");
                p = casilla[j];
            } else if (visitó[1 - j][p]) {
                boolean paga = false;
                if (mochila[j][3] > 0) {
                    System.out.print("¿Soltar un tesoro para no retroceder? (S/N) ");
                    paga = leer.nextLine().equalsIgnoreCase("s");
                }
                if (paga) mochila[j][3]--;
                else p = Math.max(1, p - 10);
                System.out.println(paga ? "Avanza" : "Retrocede 10 metros");
            } else {
                System.out.println("Avanza");
                mostrarElemento(p, c);
                int e = recogerElemento(estado[j], p, c);
                mochila[j][e]++;
                if (e > 0) System.out.println("Recoge " + COSAS[e - 1]);
            }
            casilla[j] = p;
            visitó[j][p] = true;
            mostrarMensaje(j);
        } while (casilla[j] != 50);
        double a = calcularRiqueza(mochila[0][1], mochila[0][2], mochila[0][3]);
        double b = calcularRiqueza(mochila[1][1], mochila[1][2], mochila[1][3]);
        System.out.println("Riqueza jugador 1: " + a + "\nRiqueza jugador 2: " + b);
        System.out.println(a == b ? "Empate" : "Ganador: jugador " + (a > b ? 1 : 2));
    }
}
