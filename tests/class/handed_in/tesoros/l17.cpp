#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int LanzarDado(){
    int n=rand()%6+1;
    return n;
}

int generarEstado(){
    int n=rand()%3+1;
    return -n;
}

void asignarPosicionElementos(){
    int armas[8];
    int viveres[8];
    int tesoros[8];
}

float calcularRiqueza(float armas,float viveres,float tesoros){
    return (armas/2+1)*100+0.5*viveres+tesoros;
}

int main(){
    srand(time(0));
    int jug1=1,jug2=1,dado;
    int marca1[100]={0},marca2[100]={0};
    cout<<"juego acumula tesoros\n";
    for(int ronda=1;ronda<=8;ronda++){
        cout<<"\nRonda "<<ronda<<"\n";

        dado=LanzarDado();
        cout<<"jugador 1 saco "<<dado<<"\n";
        jug1+=dado;
        if(marca2[jug1]==1){
            jug1-=10;
            if(jug1<1)jug1=1;
            cout<<"retrocede a la casilla "<<jug1<<"\n";
        }
        else cout<<"avanza a la casilla "<<jug1<<"\n";
        marca1[jug1]=1;
        cout<<"estado "<<generarEstado()<<"\n";

        dado=LanzarDado();
        cout<<"jugador 2 saco "<<dado<<"\n";
        jug2+=dado;
        if(marca1[jug2]==1){
            jug2-=10;
            if(jug2<1)jug2=1;
            cout<<"retrocede a la casilla "<<jug2<<"\n";
        }
        else cout<<"avanza a la casilla "<<jug2<<"\n";
        marca2[jug2]=1;
        cout<<"estado "<<generarEstado()<<"\n";
    }
    //cout<<"riqueza "<<calcularRiqueza(
    return 0;
}
