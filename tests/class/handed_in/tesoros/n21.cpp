// avance del taller, no alcance a terminar
#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int armas[8], viveres[8], tesoros[8];
int posA = 1, posB = 1;
int estA, estB;

void asignarPosicionElementos(){
    // por ahora puse numeros fijos, luego los hago al azar
    for(int i=0;i<8;i++){
        armas[i] = 2 + i*6;
        viveres[i] = 4 + i*6;
        tesoros[i] = 6 + i*6;
    }
}

int LanzarDado(){
    return rand()%6 + 1;
}

int generarEstado(){
    return -(rand()%3 + 1);
}

void mostrarElemento(int posicion){
    for(int i=0;i<8;i++){
        if(armas[i]==posicion) cout << "hay un arma" << endl;
        if(viveres[i]==posicion) cout << "hay viveres" << endl;
        if(tesoros[i]==posicion) cout << "hay un tesoro" << endl;
    }
}

void mostrarMensaje(char jugador){
    if(jugador=='A') cout << "A: posicion " << posA << " estado " << estA << endl;
    if(jugador=='B') cout << "B: posicion " << posB << " estado " << estB << endl;
}

float calcularRiqueza(int a, int v, int t){
    return 0; // copiar la formula
}

int main(){
    srand(time(NULL));
    int op = 0;
    cout << "1 jugar" << endl << "2 salir" << endl;
    cin >> op;
    if(op != 1) return 0;
    asignarPosicionElementos();
    // cambiar por while
    for(int ronda=1; ronda<=5; ronda++){
        int d = LanzarDado();
        cout << "Turno del jugador A, dado: " << d << ", avanza" << endl;
        posA = posA + d;
        estA = generarEstado();
        mostrarMensaje('A');
        mostrarElemento(posA);

        d = LanzarDado();
        cout << "Turno del jugador B, dado: " << d << ", avanza" << endl;
        posB = posB + d;
        estB = generarEstado();
        mostrarMensaje('B');
        mostrarElemento(posB);
        // FALTA: retroceder, recoger
    }
    cout << "continuara..." << endl;
    return 0;
}
