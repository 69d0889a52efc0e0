#include <iostream>
#include <conio.h>
#include <windows.h>
#include <stdlib.h>
#include <time.h>
using namespace std;

int posx[9];
int posy[9];
int jugador1[9];
int jugador2[9];
int puntos1,puntos2;

void gotoxy(int x,int y){
    HANDLE hCon=GetStdHandle(STD_OUTPUT_HANDLE);
    COORD dwPos;
    dwPos.X=x;
    dwPos.Y=y;
    SetConsoleCursorPosition(hCon,dwPos);
}

void dibujarMesa(){
    cout<<"______________________________________________________________________"<<endl;
    for(int i=0;i<18;i++){
        cout<<"|                                                                    |"<<endl;
    }
    cout<<"----------------------------------------------------------------------"<<endl;
    gotoxy(0,0);cout<<(char)219;
    gotoxy(34,0);cout<<(char)219;
    gotoxy(69,0);cout<<(char)219;
    gotoxy(0,19);cout<<(char)219;
    gotoxy(34,19);cout<<(char)219;
    gotoxy(69,19);cout<<(char)219;
}

void crearBolas(){
    for(int i=0;i<9;i++){
        bool r;
        do{
            r=false;
            posx[i]=rand()%68+1;
            posy[i]=rand()%18+1;
            for(int j=0;j<i;j++){
                if(posx[j]==posx[i]&&posy[j]==posy[i]) r=true;
            }
        }while(r);
        gotoxy(posx[i],posy[i]);
        cout<<i+1;
    }
}

void rebote(){

}

void ganador(){

}

int main(){
    srand(time(NULL));
    int opcion;
    cout<<"BOLA NUEVE"<<endl;
    cout<<"1.- Empezar juego"<<endl;
    cout<<"2.- Salir"<<endl;
    cout<<"Digite su opcion: ";
    cin>>opcion;
    if(opcion==1){
        system("cls");
        dibujarMesa();
        crearBolas();
        gotoxy(0,21);
        cout<<"Turno del jugador 1, use las flechas (ESC para salir)";
        int tecla=0;
        while(tecla!=27){
            tecla=getch();
            gotoxy(posx[0],posy[0]);
            cout<<" ";
            if(tecla==72&&posy[0]>1){
                posy[0]--;
            }
            if(tecla==80&&posy[0]<18){
                posy[0]++;
            }
            if(tecla==75&&posx[0]>1){
                posx[0]--;
            }
            if(tecla==77&&posx[0]<68){
                posx[0]++;
            }
            for(int i=8;i>=0;i--){
                gotoxy(posx[i],posy[i]);
                cout<<i+1;
            }
            rebote();
        }
        ganador();
    }
    gotoxy(0,22);
    cout<<"Gracias por jugar"<<endl;
    return 0;
}
