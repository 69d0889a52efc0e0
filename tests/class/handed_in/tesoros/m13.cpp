#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;

int armas[8], viveres[8], tesoros[8];
int ocupado[51];
int jug1=1, jug2=1;

void asignarPosicionElementos(){
    int n;
    for(int i=0;i<8;i++){
        do{ n=2+rand()%49; }while(ocupado[n]!=0);
        armas[i]=n; ocupado[n]=1;
    }
    for(int i=0;i<8;i++){
        do{ n=2+rand()%49; }while(ocupado[n]!=0);
        viveres[i]=n; ocupado[n]=2;
    }
    for(int i=0;i<8;i++){
        do{ n=2+rand()%49; }while(ocupado[n]!=0);
        tesoros[i]=n; ocupado[n]=3;
    }
}
int LanzarDado(){
    return 1+rand()%6;
}
int generarEstado(){
    return -(1+rand()%3);
}
void mostrarElemento(int posicion){
    //POR HACER
}
//int recogerElemento(int estado,int posicion, ???)

int main(){
    int opcion, dado;
    srand(time(NULL));
    asignarPosicionElementos();
    do{
        cout<<"\n  ACUMULA TESOROS\n1.- Jugar\n2.- Ver tablero\n3.- Ver riqueza\n0.- Salir\nIngrese opcion: ";
        opcion=0;
        cin>>opcion;
        switch(opcion){
        case 1:
            //por ahora 5 turnos para probar, despues cambiar por un while
            for(int i=0;i<5;i++){
                dado=LanzarDado();
                jug1=jug1+dado;
                cout<<"Jugador 1 lanza "<<dado<<" y avanza a la casilla "<<jug1<<", estado "<<generarEstado()<<endl;
                dado=LanzarDado();
                jug2=jug2+dado;
                cout<<"Jugador 2 lanza "<<dado<<" y avanza a la casilla "<<jug2<<", estado "<<generarEstado()<<endl;
            }
            jug1=1;
            jug2=1;
            break;
        case 2:
            cout<<"Armas: ";
            for(int i=0;i<8;i++) cout<<armas[i]<<" ";
            cout<<"\nViveres: ";
            for(int i=0;i<8;i++) cout<<viveres[i]<<" ";
            cout<<"\nTesoros: ";
            for(int i=0;i<8;i++) cout<<tesoros[i]<<" ";
            cout<<endl;
            break;
        case 3:
            cout<<"En construccion"<<endl;
            break;
        }
    }while(opcion!=0);
    return 0;
}
